package main

import "fmt"

func hanoi(n int, from, to, via string) {
	if n == 0 {
		return
	}
	hanoi(n-1, from, via, to)
	fmt.Println(from, "->", to)
	hanoi(n-1, via, to, from)
}

func main() {
	var n int =
	fmt.Scan(&n)
	hanoi(n, "A", "C", "B")
}
