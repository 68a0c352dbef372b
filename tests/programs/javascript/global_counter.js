let count = 0;

const hanoi = (n, from, to, via) => {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  count++;
  hanoi(n - 1, via, to, from);
};

hanoi(3, "A", "C", "B");
console.log(count);
