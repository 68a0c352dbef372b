// Node loads this before a student's program.
//
// Node queues output for a pipe that is full, so a long answer would count as the program's
// memory, and `process.exit()` would lose the end of it. A blocking pipe has neither fault.
"use strict";

for (const name of ["stdout", "stderr"]) {
  const create = Object.getOwnPropertyDescriptor(process, name)?.get;
  if (!create) continue;
  Object.defineProperty(process, name, {
    configurable: true,
    enumerable: true,
    get() {
      /** @type {{_handle?: {setBlocking?: (blocking: boolean) => void}}} */
      const value = create.call(process);
      value._handle?.setBlocking?.(true);
      Object.defineProperty(process, name, { value, configurable: true, writable: true });
      return value;
    },
  });
}
