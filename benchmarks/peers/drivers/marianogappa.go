// Answers one JSON request per line: where marianogappa/truco stands after these moves, and
// optionally what its bot would do there.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"

	"github.com/marianogappa/truco/examplebot/newbot"
	"github.com/marianogappa/truco/truco"
)

type request struct {
	Hands  [2][]truco.Card
	Score  [2]int
	Mano   int
	Flor   bool
	Moves  []string
	AskBot bool
}

type answer struct {
	Legal  []string `json:"legal"`
	Turn   int      `json:"turn"`
	Over   bool     `json:"over"`
	Score  [2]int   `json:"score"`
	Tricks []int    `json:"tricks"`
	Envido [2]int   `json:"envido"`
	Flor   [2]int   `json:"flor"`
	Bot    string   `json:"bot"`
}

// Moves that only announce what the cards already decide.
var formalities = map[string]bool{
	truco.SAY_ENVIDO_SCORE: true, truco.SAY_SON_BUENAS: true, truco.SAY_SON_MEJORES: true,
	truco.SAY_FLOR_SCORE: true, truco.SAY_FLOR_SON_BUENAS: true, truco.SAY_FLOR_SON_MEJORES: true,
	truco.REVEAL_ENVIDO_SCORE: true, truco.REVEAL_FLOR_SCORE: true,
}

func name(action truco.Action) string {
	if play, ok := action.(*truco.ActionRevealCard); ok {
		return fmt.Sprintf("%d%c", play.Card.Number, play.Card.Suit[0])
	}
	return action.GetName()
}

// Makes the first possible move that is wanted, if there is one.
func run(game *truco.GameState, wanted func(string) bool) bool {
	for _, action := range game.CalculatePossibleActions() {
		if wanted(name(action)) && game.RunAction(action) == nil {
			return true
		}
	}
	return false
}

// The bot panics in a few positions; the caller then chooses for it.
func askBot(game *truco.GameState) (move string) {
	defer func() { recover() }()
	return name(newbot.New().ChooseAction(game.ToClientGameState(game.TurnPlayerID)))
}

func handle(asked request) (reply answer) {
	game := truco.New(truco.WithFlorEnabled(asked.Flor))
	game.RoundTurnPlayerID, game.TurnPlayerID, game.TurnOpponentPlayerID = asked.Mano, asked.Mano, 1-asked.Mano
	for seat, cards := range asked.Hands {
		hand := &truco.Hand{Unrevealed: cards}
		game.Players[seat].Hand, game.Players[seat].Score = hand, asked.Score[seat]
		reply.Envido[seat], reply.Flor[seat] = hand.EnvidoScore(), -1
		if hand.HasFlor() {
			reply.Flor[seat] = hand.FlorScore()
		}
	}
	for _, move := range asked.Moves {
		run(game, func(found string) bool { return found == move })
		for run(game, func(found string) bool { return formalities[found] }) {
		}
	}
	reply.Over = game.IsRoundFinished || game.IsGameEnded
	reply.Turn, reply.Tricks = game.TurnPlayerID, game.CardRevealSequence.BistepWinners
	reply.Score = [2]int{game.Players[0].Score, game.Players[1].Score}
	if !reply.Over {
		for _, action := range game.CalculatePossibleActions() {
			reply.Legal = append(reply.Legal, name(action))
		}
		if asked.AskBot {
			reply.Bot = askBot(game)
		}
	}
	return reply
}

func main() {
	lines, out := bufio.NewScanner(os.Stdin), json.NewEncoder(os.Stdout)
	for lines.Scan() {
		var asked request
		if err := json.Unmarshal(lines.Bytes(), &asked); err != nil {
			panic(err)
		}
		out.Encode(handle(asked))
	}
}
