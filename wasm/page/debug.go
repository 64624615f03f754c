//go:build js && wasm

package main

import (
	"errors"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/debug"
	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

// debugger holds the open sessions.
type debugger struct {
	sessions map[int]*debug.Session
	lastID   int
}

type sessionRequest struct {
	Session int `json:"session"`
}

func debugOps() operations {
	d := &debugger{sessions: map[int]*debug.Session{}}
	return operations{"debugOpen": d.open, "debugGo": d.move, "debugArray": d.array, "debugClose": d.close}
}

func (d *debugger) open(decode decoder) (any, error) {
	var request struct {
		Record  engine.Record `json:"record"`
		Sources [2]*string    `json:"sources"`
	}
	if err := decode(&request); err != nil {
		return nil, err
	}
	var programs [2]*interp.Program
	for seat, source := range request.Sources {
		if source == nil {
			continue
		}
		program, diagnostics := interp.Compile(*source, hexidor.Library())
		if program == nil {
			return nil, seatError{seat, &engine.CompileError{Diagnostics: diagnostics}}
		}
		programs[seat] = program
	}
	session, err := debug.Open(hexidor.Rules(), &request.Record, programs)
	if err != nil {
		return nil, err
	}
	d.lastID++
	d.sessions[d.lastID] = session
	return struct {
		sessionRequest
		Profiles [2]*debug.Profile `json:"profiles"`
	}{sessionRequest{d.lastID}, session.Profiles()}, nil
}

// find decodes a request, and returns the session that it names.
func (d *debugger) find(decode decoder, request any) (*debug.Session, error) {
	var named sessionRequest
	if err := errors.Join(decode(&named), decode(request)); err != nil {
		return nil, err
	}
	session := d.sessions[named.Session]
	if session == nil {
		return nil, errors.New("that debugging session is closed")
	}
	return session, nil
}

func (d *debugger) move(decode decoder) (any, error) {
	var command debug.Command
	session, err := d.find(decode, &command)
	if err != nil {
		return nil, err
	}
	return session.Go(command)
}

func (d *debugger) array(decode decoder) (any, error) {
	var request struct {
		Seat  int `json:"seat"`
		Array int `json:"array"`
		From  int `json:"from"`
		Count int `json:"count"`
	}
	session, err := d.find(decode, &request)
	if err != nil {
		return nil, err
	}
	return session.Array(request.Seat, request.Array, request.From, request.Count)
}

func (d *debugger) close(decode decoder) (any, error) {
	var request sessionRequest
	err := decode(&request)
	delete(d.sessions, request.Session)
	return nil, err
}
