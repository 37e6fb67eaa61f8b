// Package web is Peel in a browser: a shell that runs the workspace in a Web Worker, passes it
// the page's intents and sends back its views. It names no lesson, and holds no rule that the
// desktop would need. The page is in page, the tool that builds and serves the site in site.
package web
