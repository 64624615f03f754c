//go:build js && wasm

// Command worker is the arena's Cloudflare Worker: the API, the queue's referee and the cron trigger's scheduler.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"strconv"
	"syscall/js"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	"github.com/syumai/workers/cloudflare/cron"
	"github.com/syumai/workers/cloudflare/queues"

	"github.com/hexarena/hexarena/engine/catalog"
	"github.com/hexarena/hexarena/wasm/worker/api"
	"github.com/hexarena/hexarena/wasm/worker/referee"
)

// maxSendBatch is the most messages that Queues takes in one call.
const maxSendBatch = 100

func main() {
	ref := &referee.Referee{
		DB: runOnD1, Send: send, ClearIsolate: clearIsolate,
		GamesAtOnce:    min(setting("GAMES_AT_ONCE"), maxSendBatch),
		GamesPerMinute: setting("GAMES_PER_MINUTE"),
	}
	for _, game := range catalog.Games() {
		if game.Info().Language != "" {
			ref.Games = append(ref.Games, game)
		}
	}
	handler := api.New(ref)
	workers.ServeNonBlock(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(wholeBody{w}, r)
	}))
	cron.ScheduleTaskNonBlock(func(context.Context) error {
		// An error here would panic, and the next tick does the same work anyway.
		if err := ref.Tick(); err != nil {
			log.Print("tick: ", err)
		}
		return nil
	})
	queues.ConsumeNonBlock(func(batch *queues.MessageBatch) error {
		for _, message := range batch.Messages {
			var id int64
			if _, err := fmt.Sscan(message.Body.String(), &id); err != nil {
				log.Printf("message %s names no job", message.ID)
			} else if err := ref.Handle(id); err != nil {
				// The queue will send it again, but says nothing of why.
				log.Print(err)
				return err
			}
		}
		return nil
	})
	workers.Ready()
	select {}
}

func setting(name string) int {
	value, err := strconv.Atoi(cloudflare.Getenv(name))
	if err != nil || value < 0 {
		log.Fatalf("the variable %s must be a whole number, written as a string", name)
	}
	return value
}

func send(jobs []referee.Ticket) error {
	producer, err := queues.NewProducer("GAMES")
	if err != nil {
		return err
	}
	messages := make([]*queues.MessageSendRequest, len(jobs))
	for i, job := range jobs {
		messages[i] = queues.NewTextMessageSendRequest(fmt.Sprint(job.ID, " ", job.Game))
	}
	return producer.SendBatch(messages)
}

func clearIsolate() error {
	_, err := await(cloudflare.GetBinding("clearIsolate").Invoke())
	return err
}

// wholeBody hands a response over in one piece. The library's streamed body can be closed only once in a runtime's
// life, and would keep the runtime busy until the client had read it.
type wholeBody struct{ http.ResponseWriter }

func (w wholeBody) Write(body []byte) (int, error) {
	bytes := js.Global().Get("Uint8Array").New(len(body))
	w.ResponseWriter.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(bytes)
	return js.CopyBytesToJS(bytes, body), nil
}
