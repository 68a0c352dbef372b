cnt = 0


def move(n, src, dst, tmp):
    global cnt
    if n > 1:
        move(n - 1, src, tmp, dst)
    cnt += 1
    print(f"{cnt}: 원반 {n}을 {src}에서 {dst}로 이동")
    if n > 1:
        move(n - 1, tmp, dst, src)


def main(n):
    move(n, "A", "C", "B")
    print("총 이동 횟수:", cnt)


main(2)
