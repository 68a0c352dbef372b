const answer = [];

function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  console.log("moving", n);
  answer.push([from, to]);
  hanoi(n - 1, via, to, from);
}

function solution(n) {
  hanoi(n, 1, 3, 2);
  return answer;
}

console.log(solution(2)[0][1]);
