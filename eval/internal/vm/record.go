package vm

import (
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

func recordBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%record-type name:symbol sealed:boolean field:symbol...", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			t := &value.RecordType{Name: trimBrackets(args[0].Symbol().Name()), Sealed: !args[1].IsFalse()}
			for _, field := range args[2:] {
				t.Fields = append(t.Fields, field.Symbol().Name())
			}
			return t.Value(), nil
		}),
		recordMaker("%record-constructor", recordConstructor),
		recordMaker("%record-predicate", recordPredicate),
		recordMaker("%record-accessor", recordAccessor),
		recordMaker("%record-modifier", recordModifier),
	}
}

// trimBrackets turns the conventional <point> into point, and %promise into promise.
func trimBrackets(name string) string {
	if trimmed := strings.TrimSuffix(strings.TrimLeft(name, "%<"), ">"); trimmed != "" {
		return trimmed
	}
	return name
}

func recordMaker(name string, declare func(t *value.RecordType, fields []int) *value.Builtin) *value.Builtin {
	return value.Declare(name+" type:obj name:symbol field:index...", "", func(m value.Machine, args []value.Value) (value.Value, error) {
		if !args[0].Is(value.KindRecordType) {
			return value.Value{}, value.WrongType(0, "a record type", args[0])
		}
		var fields []int
		for _, field := range args[2:] {
			fields = append(fields, field.Int())
		}
		b := declare(args[0].RecordType(), fields)
		b.Name, b.Span = args[1].Symbol().Name(), m.(*Machine).Scene().UserSite()
		return b.Value(), m.Alloc(builtinSize)
	})
}

func recordConstructor(t *value.RecordType, fields []int) *value.Builtin {
	b := value.Declare("constructor"+strings.Repeat(" obj", len(fields)), "", func(m value.Machine, args []value.Value) (value.Value, error) {
		record := t.New()
		_, slots := record.Record()
		for i := range slots {
			slots[i] = value.False
		}
		for i, field := range fields {
			slots[field] = args[i]
		}
		return record, value.AllocItems(m, len(slots), value.SlotSize)
	})
	inOrder := len(fields) == len(t.Fields)
	for i, field := range fields {
		b.Params[i], inOrder = t.Fields[field], inOrder && field == i
	}
	if inOrder {
		b.Record = &value.RecordProcedure{Type: t, Role: value.RecordConstructor}
	}
	return b
}

// fieldsOf returns the fields of v, if it is a record of type t.
func fieldsOf(v value.Value, t *value.RecordType) ([]value.Value, bool) {
	if !t.Includes(v) {
		return nil, false
	}
	_, fields := v.Record()
	return fields, true
}

func recordPredicate(t *value.RecordType, _ []int) *value.Builtin {
	b := value.Declare("predicate obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
		_, ok := fieldsOf(args[0], t)
		return value.Bool(ok), nil
	})
	b.Record = &value.RecordProcedure{Type: t, Role: value.RecordPredicate}
	return b
}

func recordAccessor(t *value.RecordType, fields []int) *value.Builtin {
	return fieldProcedure("accessor record:obj", value.RecordProcedure{Type: t, Role: value.RecordAccessor, Field: fields[0]})
}

func recordModifier(t *value.RecordType, fields []int) *value.Builtin {
	return fieldProcedure("modifier record:obj obj", value.RecordProcedure{Type: t, Role: value.RecordModifier, Field: fields[0]})
}

func fieldProcedure(header string, p value.RecordProcedure) *value.Builtin {
	b := value.Declare(header, "", func(_ value.Machine, args []value.Value) (value.Value, error) {
		fields, ok := fieldsOf(args[0], p.Type)
		switch {
		case !ok:
			return value.Value{}, value.WrongType(0, "a record of type "+p.Type.Name, args[0])
		case p.Role == value.RecordAccessor:
			return fields[p.Field], nil
		}
		fields[p.Field] = args[1]
		return value.Unspecified, nil
	})
	b.Record = &p
	return b
}
