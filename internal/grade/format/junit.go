package format

import (
	"encoding/xml"
	"io"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitSuites struct {
	XMLName xml.Name     `xml:"testsuites"`
	Name    string       `xml:"name,attr"`
	Suites  []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Properties *junitProperties `xml:"properties"`
	Cases      []junitCase      `xml:"testcase"`
	Problems   string           `xml:"system-err,omitempty"`
}

type junitProperties struct {
	Properties []junitProperty `xml:"property"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

// propertiesOf returns nil for a report that has nothing to add.
func propertiesOf(r *grade.Report) *junitProperties {
	var properties []junitProperty
	if r.ID != "" {
		properties = []junitProperty{{"name", display.Escape(r.Name)}, {"id", display.Escape(r.ID)}}
	}
	if r.Late != nil {
		properties = append(properties, junitProperty{"late", lateness(r)})
	}
	for _, reason := range r.Review {
		properties = append(properties, junitProperty{"review", display.Escape(reason)})
	}
	if properties == nil {
		return nil
	}
	return &junitProperties{properties}
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	Failure *junitReason `xml:"failure"`
	Error   *junitReason `xml:"error"`
	Skipped *junitReason `xml:"skipped"`
}

type junitReason struct {
	Type     grade.Verdict `xml:"type,attr,omitempty"`
	Message  string        `xml:"message,attr"`
	Evidence string        `xml:",chardata"`
}

func writeJUnit(w io.Writer, results Results) error {
	document := junitSuites{Name: display.Escape(results.Title)}
	for _, r := range results.Reports {
		suite := junitSuite{Name: display.Escape(r.Student), Properties: propertiesOf(r)}
		if len(r.Problems) > 0 {
			suite.Problems = problems(r)
		}
		for _, q := range r.Questions {
			for _, check := range q.Checks {
				suite.add(q, check)
			}
		}
		document.Suites = append(document.Suites, suite)
	}
	data, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	}
	return err
}

func (s *junitSuite) add(q grade.QuestionResult, check grade.CheckResult) {
	c := junitCase{Name: heading(q) + ": " + display.Escape(check.Name), Class: s.Name}
	reason := &junitReason{check.Verdict, check.Verdict.Phrase(), evidence("", check.Outcome) + hint("", check)}
	switch {
	case check.Verdict == grade.Passed:
	case q.Bonus: // so that a build fails exactly when the command does
		reason.Type = ""
		c.Skipped, s.Skipped = reason, s.Skipped+1
	case check.Verdict == grade.Wrong || check.Verdict == grade.Missing:
		c.Failure, s.Failures = reason, s.Failures+1
	default:
		c.Error, s.Errors = reason, s.Errors+1
	}
	s.Cases, s.Tests = append(s.Cases, c), s.Tests+1
}
