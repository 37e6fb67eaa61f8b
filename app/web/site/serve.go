package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
)

// serve offers a folder to this machine alone.
func serve(folder, port string) error {
	if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil {
		return fmt.Errorf("there is no site yet; run make web: %w", err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return err
	}
	fmt.Printf("Peel is at http://%s/ until you press Ctrl+C.\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(folder)))
}
