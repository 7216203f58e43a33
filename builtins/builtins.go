// Package builtins holds Pontoon's native procedures, a file for each topic.
// Procedures that call other procedures are in the prelude instead.
//
// This package is a part of Pontoon's own workings. Other modules should use package
// pontoon, or the solvers below this one, such as builtins/wythoff.
package builtins

import "github.com/pontoon/pontoon/internal/value"

// All returns a new declaration of every builtin.
func All() []value.Topic {
	return []value.Topic{
		{Title: "Numbers", Builtins: numberBuiltins()},
		{Title: "Integers and bits", Builtins: integerBuiltins()},
		{Title: "Powers and trigonometry", Builtins: inexactBuiltins()},
		{Title: "Complex numbers", Builtins: complexBuiltins()},
		{Title: "Random numbers", Builtins: randomBuiltins()},

		{Title: "Equivalence and booleans", Builtins: equivalenceBuiltins()},
		{Title: "Pairs", Builtins: pairBuiltins()},
		{Title: "Lists", Builtins: listBuiltins()},
		{Title: "Parts of lists", Builtins: listPartBuiltins()},
		{Title: "Searching lists", Builtins: listSearchBuiltins()},
		{Title: "Symbols", Builtins: symbolBuiltins()},
		{Title: "Characters", Builtins: charBuiltins()},
		{Title: "Strings", Builtins: stringBuiltins()},
		{Title: "Regular expressions", Builtins: regexpBuiltins()},
		{Title: "Vectors", Builtins: vectorBuiltins()},
		{Title: "Bytevectors", Builtins: bytevectorBuiltins()},
		{Title: "Records", Builtins: recordBuiltins()},
		{Title: "Hash tables", Builtins: tableBuiltins()},
		{Title: "Conditions", Builtins: conditionBuiltins()},
		{Title: "Procedures and the system in MIT Scheme's words", Builtins: procedureBuiltins()},

		{Title: "Cards", Builtins: cardBuiltins()},
		{Title: "Exact odds for twenty-one", Builtins: oddsBuiltins()},

		{Title: "Ports", Builtins: portBuiltins()},
		{Title: "Input", Builtins: inputBuiltins()},
		{Title: "Output", Builtins: outputBuiltins()},
		{Title: "Pictures", Builtins: pictureBuiltins()},
		{Title: "Files", Builtins: fileBuiltins()},
		{Title: "Pathnames", Builtins: directoryBuiltins()},
		{Title: "Time and the process", Builtins: systemBuiltins()},

		{Title: "Games", Builtins: gameBuiltins()},
	}
}
