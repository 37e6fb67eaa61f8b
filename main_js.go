// Peel's engine, for a Web Worker. `make web` builds it, and the site around it.
package main

import (
	"peel/app/lessons"
	"peel/app/web"
)

func main() { web.Run(lessons.Course(), lessons.Columns()) }
