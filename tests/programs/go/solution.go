import (
	"fmt"
	"slices"
)

func hanoi(n, from, to int) [][]int {
	if n == 0 {
		return nil
	}
	fmt.Println("moving", n)
	via := 6 - from - to
	return slices.Concat(hanoi(n-1, from, via), [][]int{{from, to}}, hanoi(n-1, via, to))
}

func solution(n int) [][]int {
	return hanoi(n, 1, 3)
}

func main() {
	fmt.Println(solution(2))
}
