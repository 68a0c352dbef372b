// Calls the student's function with GRADE_DISKS, and prints nothing but what it returns.
// Every name has a prefix, because this file shares its package with the student's.

package main

import (
	gradeBufio "bufio"
	gradeFmt "fmt"
	gradeOS "os"
	gradeReflect "reflect"
	gradeStrconv "strconv"
)

// Set before the student's variables, one of which may be a writer on standard output.
var gradeOutput = func() *gradeBufio.Writer {
	output := gradeBufio.NewWriter(gradeOS.Stdout)
	gradeOS.Stdout, _ = gradeOS.OpenFile(gradeOS.DevNull, gradeOS.O_WRONLY, 0)
	return output
}()

func gradePrint(value gradeReflect.Value) {
	if kind := value.Kind(); kind != gradeReflect.Slice && kind != gradeReflect.Array {
		gradeFmt.Fprint(gradeOutput, value)
		return
	}
	gradeOutput.WriteByte('[')
	for index := 0; index < value.Len(); index++ {
		if index > 0 {
			gradeOutput.WriteByte(',')
		}
		gradePrint(value.Index(index))
	}
	gradeOutput.WriteByte(']')
}

func main() {
	gradeDisks, _ := gradeStrconv.Atoi(gradeOS.Getenv("GRADE_DISKS"))
	gradePrint(gradeReflect.ValueOf(solution(gradeDisks)))
	gradeOutput.WriteByte('\n')
	gradeOutput.Flush()
}
