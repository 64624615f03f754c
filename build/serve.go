package main

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

// serve offers a directory on loopback until the process is stopped.
func serve(dir string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with PORT=", err)
	}
	fmt.Printf("hexarena is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	server := http.Server{Handler: staticHandler(dir), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func staticHandler(dir string) http.Handler {
	static := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // for the widget in other people's pages
		w.Header().Set("Cache-Control", "no-cache")
		static.ServeHTTP(w, r)
	})
}
