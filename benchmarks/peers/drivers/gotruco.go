// Random play in gotruco. Arguments: players, seconds. Prints matches, moves and seconds.
package main

import (
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/truquito/gotruco/pdt"
)

func main() {
	players, _ := strconv.Atoi(os.Args[1])
	seconds, _ := strconv.ParseFloat(os.Args[2], 64)
	matches, moves, began := 0, 0, time.Now()
	for ; time.Since(began).Seconds() < seconds; matches++ {
		match, _ := pdt.NuevaPartida(30, []string{"a", "c", "e"}[:players/2], []string{"b", "d", "f"}[:players/2], 4, false)
		for ; !match.Terminada(); moves++ {
			legal := pdt.MetaChis(match, false)
			seat, choice := pdt.Random_action_chis(legal)
			legal[seat][choice].Hacer(match)
		}
	}
	fmt.Println(matches, moves, time.Since(began).Seconds())
}
