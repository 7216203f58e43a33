// Package scm holds the model solutions of the assignment, as Scheme source.
// It is a part of Pontoon's own workings: other modules should use package pontoon.
package scm
