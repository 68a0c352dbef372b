/**
 * Goes into a copy of a student's program, and prints which stack or disk a call is given.
 * @template T
 * @param {string} role
 * @param {T} value
 * @returns {T}
 */
// oxlint-disable-next-line no-unused-vars
function gradeTrace(role, value) {
  // The program may call it before a constant down here has its value.
  const shared = /** @type {{gradeTraced?: unknown[]}} */ (globalThis);
  const seen = (shared.gradeTraced ??= []);
  if (!seen.includes(value)) seen.push(value);
  process.stdout.write(`\n@grade ${role} ${seen.indexOf(value)}\n`);
  return value;
}
