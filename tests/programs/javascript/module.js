import readline from "node:readline";

function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  console.log(`${from} -> ${to}`);
  hanoi(n - 1, via, to, from);
}

const lines = readline.createInterface({ input: process.stdin });
lines.on("line", (line) => hanoi(Number(line), "A", "C", "B"));
lines.on("close", () => process.exit());
