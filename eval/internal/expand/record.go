package expand

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A recordSpec is a parsed define-record-type.
type recordSpec struct {
	typeName   *form
	fields     []*form
	procedures []recordProcedure
}

// A recordProcedure is made by calling maker with the type, the name and fields.
type recordProcedure struct {
	id     *form
	maker  string
	fields []value.Value
}

func (e *Expander) parseRecord(use *form, s *scope) recordSpec {
	operands := e.operands(use, s, 3, -1)
	spec := recordSpec{typeName: operands[0]}
	if spec.typeName.head() != nil {
		spec.typeName = spec.typeName.head()
	}
	fieldIndex := func(id *form) int {
		e.spend(id, 1+len(spec.fields)/8)
		return slices.IndexFunc(spec.fields, func(field *form) bool { return field.name() == id.name() })
	}
	identifiers := func(f *form, most int) []*form {
		ids, proper := f.list()
		if f.isIdentifier() {
			return []*form{f}
		}
		if !proper || len(ids) == 0 || len(ids) > most || slices.ContainsFunc(ids, func(id *form) bool { return !id.isIdentifier() }) {
			e.malformed(use, f, s, "expected names here")
		}
		return ids
	}
	spec.typeName = identifiers(spec.typeName, 0)[0]
	var everyField []value.Value
	for i, field := range operands[3:] {
		ids := identifiers(field, 3)
		if fieldIndex(ids[0]) >= 0 {
			fail(ids[0], "the field %s is listed twice", ids[0].spelling())
		}
		spec.fields, everyField = append(spec.fields, ids[0]), append(everyField, value.Int(i))
		for j, id := range ids[1:] {
			maker := [...]string{"%record-accessor", "%record-modifier"}[j]
			spec.procedures = append(spec.procedures, recordProcedure{id, maker, everyField[i:]})
		}
	}
	if written := operands[1]; written.shape != atomShape || !written.datum.IsFalse() {
		ids := identifiers(written, 1+len(spec.fields))
		constructor := recordProcedure{ids[0], "%record-constructor", nil}
		if written.isIdentifier() {
			constructor.fields = everyField
		}
		for _, id := range ids[1:] {
			if fieldIndex(id) < 0 {
				fail(id, "%s is not one of the record's fields", id.spelling())
			}
			constructor.fields = append(constructor.fields, value.Int(fieldIndex(id)))
		}
		spec.procedures = append(spec.procedures, constructor)
	}
	if written := operands[2]; written.shape != atomShape || !written.datum.IsFalse() {
		spec.procedures = append(spec.procedures, recordProcedure{identifiers(written, 0)[0], "%record-predicate", nil})
	}
	return spec
}

func (e *Expander) defineRecordType(use *form, s *scope) []statement {
	spec := e.parseRecord(use, s)
	holder := spec.typeName
	if slices.ContainsFunc(spec.procedures, func(p recordProcedure) bool { return p.id.name() == holder.name() }) {
		holder = rename(holder, &alias{original: holder.name(), scope: s}, holder.span) // the procedure takes the name
	}
	statements := []statement{e.definition(use, holder, s, func() ast.Expr {
		args := []ast.Expr{constant(use, spec.typeName.datum), constant(use, value.Bool(s.module().kind == standardKind))}
		for _, field := range spec.fields {
			args = append(args, constant(use, field.datum))
		}
		return e.standardCall(use, "%record-type", args...)
	})}
	for _, p := range spec.procedures {
		statements = append(statements, e.definition(use, p.id, s, func() ast.Expr {
			args := []ast.Expr{e.reference(holder, s), constant(use, value.Sym(p.id.spelling()))}
			for _, field := range p.fields {
				args = append(args, constant(use, field))
			}
			return e.standardCall(use, p.maker, args...)
		}))
	}
	return statements
}
