"""The server's side: sockets, requests and tokens, on threads that never touch a match."""
