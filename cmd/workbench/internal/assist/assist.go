// Package assist answers the page's questions that run none of the user's code, and so can be
// answered at once, on the page's own thread: how to colour and indent a text, what a name means,
// and who wins a game. page/src/engine/assistant.ts has the same questions as types of TypeScript.
package assist

import (
	"encoding/json"
	"fmt"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/internal/source"
)

// An Assistant answers questions, one at a time.
type Assistant struct {
	vocabulary vocabulary
}

// A question uses a few of the fields, according to its topic.
type question struct {
	Topic   string          `json:"topic"`
	Text    string          `json:"text"`
	Name    string          `json:"name"`
	Data    []byte          `json:"data"`
	Program project.Program `json:"program"`
	// FirstLine counts from 1.
	FirstLine int `json:"firstLine"`

	Size        int    `json:"size"`
	Queen       square `json:"queen"`
	Prefix      string `json:"prefix"`
	SingleDigit bool   `json:"singleDigit"`
}

// Answer takes a question as JSON, and returns {"answer": ...} or {"error": "..."}.
func (a *Assistant) Answer(message []byte) []byte {
	var q question
	if err := json.Unmarshal(message, &q); err != nil {
		return reply(false, err)
	}
	switch q.Topic {
	case "syntax":
		return reply(syntaxOf(q.Text), nil)
	case "mistakes":
		return reply(mistakesIn(q.Text), nil)
	case "indentation":
		return reply(indentation(q.Text, q.FirstLine), nil)
	case "isComplete":
		return reply(isComplete(q.Text), nil)
	case "names":
		return reply(a.vocabulary.names(q.Program), nil)
	case "help":
		return reply(a.vocabulary.help(q.Program, q.Name), nil)
	case "loaded":
		return reply(q.Program.WithLoaded(q.Program.Main), nil)
	case "decode":
		return reply(decode(q.Name, q.Data))
	case "wythoff":
		return reply(solveWythoff(q.Size, q.Queen))
	case "button":
		return reply(solveButton(q.Text))
	case "ghost":
		return reply(solveGhost(q.Text, q.Prefix))
	case "expression":
		return reply(parseExpression(q.Text, q.SingleDigit))
	}
	return reply(false, fmt.Errorf("there is no topic called %q", q.Topic))
}

func reply[T any](answer T, err error) []byte {
	message := struct {
		Answer T      `json:"answer"`
		Error  string `json:"error,omitempty"`
	}{Answer: answer}
	if err != nil {
		message.Error = err.Error()
	}
	encoded, err := json.Marshal(message)
	if err != nil {
		panic("assist: an answer is not JSON: " + err.Error())
	}
	return encoded
}

func decode(name string, data []byte) (string, error) {
	file, err := source.Decode(name, data)
	if err != nil {
		return "", err
	}
	return file.Text(), nil
}
