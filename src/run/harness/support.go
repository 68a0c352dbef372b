// Compiled with a student's Go.

package main

import gradeDebug "runtime/debug"

// Go lets a stack grow to a gigabyte, so endless recursion would pass for a lack of memory.
var _ = gradeDebug.SetMaxStack(16 << 20)
