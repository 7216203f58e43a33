package vm

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

// loop runs instructions until one needs the slow path, and leaves m.pc there.
//
// Each case continues when it has done its work, and otherwise changes nothing
// and falls out of the switch. Go keeps pc and fp in machine registers only as
// long as neither lives across a call, so the few cases that allocate park them
// in m. Everything else called here is inlined, which a test checks.
func (m *Machine) loop() {
	pc, fp := m.pc, m.fp
	for {
		switch pc.op {
		case opSlow, math.MaxUint8: // naming both ends spares Go a range check
		case opMoveTwo:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			fallthrough
		case opMove:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			continue
		case opMoveConst:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			fallthrough
		case opConst:
			*at(fp, pc.a), pc = pc.k, pc.next()
			continue
		case opConstJump:
			*at(fp, pc.a), pc = pc.k, pc.target()
			continue
		case opGlobal:
			if v := pc.cell().value; !v.Is(value.KindUnassigned) {
				*at(fp, pc.a), pc = v, pc.next()
				continue
			}
		case opSetGlobal:
			if cell := pc.cell(); !cell.slowToSet {
				cell.value = *at(fp, pc.b)
				pc = pc.next()
				continue
			}
		case opFree:
			*at(fp, pc.a), pc = *at(at(fp, closureSlot).Pointer(), pc.b), pc.next()
			continue
		case opFreeUnbox:
			if v := *boxOf(*at(at(fp, closureSlot).Pointer(), pc.b)); !v.Is(value.KindUnassigned) {
				*at(fp, pc.a), pc = v, pc.skip(2)
				continue
			}
		case opFreeSetBox:
			*boxOf(*at(at(fp, closureSlot).Pointer(), pc.b)) = *at(fp, pc.c)
			pc = pc.skip(2)
			continue
		case opFreeOf:
			*at(fp, pc.a), pc = *at(at(fp, pc.b).Pointer(), pc.c), pc.next()
			continue
		case opSelf:
			*at(fp, pc.a), pc = value.Tagged(value.KindClosure, at(fp, closureSlot).Pointer()), pc.next()
			continue
		case opClosure:
			m.pc, m.fp = pc, fp
			m.makeClosure()
			pc, fp = m.pc.next(), m.fp
			continue
		case opSetFree:
			*at(at(fp, pc.a).Pointer(), pc.c), pc = *at(fp, pc.b), pc.next()
			continue
		case opMakeBox:
			m.pc, m.fp = pc, fp
			box := new(value.Value)
			pc, fp = m.pc, m.fp
			m.allocated += value.SlotSize
			*box = *at(fp, pc.b)
			*at(fp, pc.a), pc = value.Tagged(value.KindBox, unsafe.Pointer(box)), pc.next()
			continue
		case opUnbox:
			if v := *boxOf(*at(fp, pc.b)); !v.Is(value.KindUnassigned) {
				*at(fp, pc.a), pc = v, pc.next()
				continue
			}
		case opSetBox:
			*boxOf(*at(fp, pc.b)) = *at(fp, pc.c)
			pc = pc.next()
			continue

		case opJump:
			pc = pc.target()
			continue
		case opForward:
			pc = (*instr)(pc.k.Pointer())
			continue
		case opCdrLoop:
			if x := *at(fp, pc.b); x.IsPair() && m.fuel > 0 {
				*at(fp, pc.a) = pairOf(x).Cdr
				m.fuel--
				pc = pc.next().target()
				continue
			}
		case opMoveLoop:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			fallthrough
		case opLoop:
			if m.fuel > 0 {
				m.fuel--
				pc = pc.target()
				continue
			}
		case opFreeCall:
			*at(fp, pc.a), pc = *at(at(fp, closureSlot).Pointer(), pc.b), pc.next()
			fallthrough
		case opCall: // the callee is b and its frame is at a; c is the arity to expect
			callee, callees := *at(fp, pc.b), above(fp, pc.a)
			if callee.Is(value.KindClosure) && codeOf(callee).arity == pc.c && m.fuel > 0 && m.headroom > 0 && uintptr(callees) <= m.limit {
				m.fuel--
				m.headroom--
				*at(callees, 0), *at(callees, closureSlot) = value.TaggedWith(value.KindReturn, unsafe.Pointer(pc.next()), uint32(pc.a)), callee
				pc, fp = codeOf(callee).entry, callees
				continue
			}
		case opMoveCallGlobal:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			fallthrough
		case opCallGlobal:
			cell, callees := pc.cell(), above(fp, pc.a)
			if cell.arity == pc.c && m.fuel > 0 && m.headroom > 0 && uintptr(callees) <= m.limit {
				m.fuel--
				m.headroom--
				*at(callees, 0), *at(callees, closureSlot) = value.TaggedWith(value.KindReturn, unsafe.Pointer(pc.next()), uint32(pc.a)), cell.value
				pc, fp = cell.entry, callees
				continue
			}
		case opCallSelf:
			if callees := above(fp, pc.a); m.fuel > 0 && m.headroom > 0 && uintptr(callees) <= m.limit {
				m.fuel--
				m.headroom--
				*at(callees, 0), *at(callees, closureSlot) = value.TaggedWith(value.KindReturn, unsafe.Pointer(pc.next()), uint32(pc.a)), value.Tagged(value.KindClosure, at(fp, closureSlot).Pointer())
				pc, fp = pc.target(), callees
				continue
			}
		case opFreeTailCall:
			*at(fp, pc.a), pc = *at(at(fp, closureSlot).Pointer(), pc.b), pc.next()
			fallthrough
		case opTailCall:
			if callee := *at(fp, pc.b); callee.Is(value.KindClosure) && codeOf(callee).tailArity == pc.c && m.fuel > 0 {
				m.fuel--
				*at(fp, closureSlot) = value.TaggedWith(value.KindClosure, callee.Pointer(), tailCalled)
				pc = codeOf(callee).entry
				continue
			}
		case opMoveTailCallGlobal:
			*at(fp, pc.a), pc = *at(fp, pc.b), pc.next()
			fallthrough
		case opTailCallGlobal:
			if cell := pc.cell(); cell.tailArity == pc.c && m.fuel > 0 {
				m.fuel--
				*at(fp, closureSlot) = value.TaggedWith(value.KindClosure, cell.value.Pointer(), tailCalled)
				pc = cell.entry
				continue
			} else if callees := above(fp, pc.a); cell.tailArity == pc.c|1 && m.fuel > 0 && m.headroom > 0 && uintptr(callees) <= m.limit {
				// The user's frame stays under the prelude's; see dropTailCallers.
				for offset := firstParameter; offset < firstParameter+offsetOf(int(pc.c>>1)); offset += slotBytes {
					*at(callees, offset) = *at(fp, offset)
				}
				m.fuel--
				m.headroom--
				*at(callees, 0), *at(callees, closureSlot) = value.TaggedWith(value.KindReturn, unsafe.Pointer(pc.next()), uint32(pc.a)), cell.value
				pc, fp = cell.entry, callees
				continue
			}
		case opCons:
			m.pc, m.fp = pc, fp
			pair := new(value.Pair)
			pc, fp = m.pc, m.fp
			m.allocated += value.PairSize
			pair.Car, pair.Cdr = *at(fp, pc.b), *at(fp, pc.c)
			*at(fp, pc.a) = pair.Value()
			if pc = pc.next(); pc.op != opReturn {
				continue
			}
			fallthrough
		case opReturn:
			address := *at(fp, 0)
			*at(fp, 0) = *at(fp, pc.b)
			m.headroom++
			pc, fp = resumesAt(address), callerOf(fp, address)
			continue

		case opRecordRef: // k is the type, and c the field
			if x := *at(fp, pc.b); x.Is(value.KindRecord) && at(x.Pointer(), 0).Pointer() == pc.k.Pointer() {
				*at(fp, pc.a), pc = *at(x.Pointer(), pc.c), pc.onwards()
				continue
			}
		case opRecordSet:
			if x := *at(fp, pc.b); x.Is(value.KindRecord) && at(x.Pointer(), 0).Pointer() == pc.k.Pointer() {
				*at(x.Pointer(), pc.c) = *at(fp, pc.b+slotBytes)
				*at(fp, pc.a), pc = value.Unspecified, pc.next()
				continue
			}
		case opRecordIs:
			x := *at(fp, pc.b)
			*at(fp, pc.a), pc = value.Bool(x.Is(value.KindRecord) && at(x.Pointer(), 0).Pointer() == pc.k.Pointer()), pc.next()
			continue
		case opRecordNew:
			m.pc, m.fp = pc, fp
			m.makeRecord()
			pc, fp = m.pc.next(), m.fp
			continue

		case opAdd:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) {
				if sum := x.Fixnum() + y.Fixnum(); (sum^x.Fixnum())&(sum^y.Fixnum()) >= 0 {
					*at(fp, pc.a), pc = value.Fixnum(sum), pc.next()
					continue
				}
			} else if x.IsFlonum() && y.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()+y.Flonum()), pc.next()
				continue
			}
		case opAddK:
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFixnum() {
				if sum := x.Fixnum() + k; (sum^x.Fixnum())&(sum^k) >= 0 {
					*at(fp, pc.a), pc = value.Fixnum(sum), pc.skip(2)
					continue
				}
			} else if x.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()+float64(k)), pc.skip(2)
				continue
			}
		case opIncrement:
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFixnum() {
				if sum := x.Fixnum() + k; (sum^x.Fixnum())&(sum^k) >= 0 {
					*at(fp, pc.a), pc = value.Fixnum(sum), pc.next()
					continue
				}
			}
		case opSubtract:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) {
				if difference := x.Fixnum() - y.Fixnum(); (x.Fixnum()^y.Fixnum())&(x.Fixnum()^difference) >= 0 {
					*at(fp, pc.a), pc = value.Fixnum(difference), pc.next()
					continue
				}
			} else if x.IsFlonum() && y.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()-y.Flonum()), pc.next()
				continue
			}
		case opMultiply:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); x.IsFlonum() && y.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()*y.Flonum()), pc.next()
				continue
			} else if value.BothFixnums(x, y) && magnitudeBits(x.Fixnum())+magnitudeBits(y.Fixnum()) < 63 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()*y.Fixnum()), pc.next()
				continue
			}
		case opMultiplyK: // c is how many bits the other factor may have
			if x := *at(fp, pc.b); x.IsFixnum() {
				if n := x.Fixnum(); (n^n>>63)>>(pc.c&63) == 0 {
					*at(fp, pc.a), pc = value.Fixnum(n*pc.k.Fixnum()), pc.skip(2)
					continue
				}
			} else if x.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()*float64(pc.k.Fixnum())), pc.skip(2)
				continue
			}
		case opDivide:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); x.IsFlonum() && y.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()/y.Flonum()), pc.next()
				continue
			}
		case opDivideK: // here and in the next K cases, k is positive
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()/float64(k)), pc.skip(2)
				continue
			} else if x.IsFixnum() && k > 0 && x.Fixnum()%k == 0 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()/k), pc.skip(2)
				continue
			}
		case opQuotient:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) && y.Fixnum() > 0 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()/y.Fixnum()), pc.next()
				continue
			}
		case opQuotientK:
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFixnum() && k > 0 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()/k), pc.skip(2)
				continue
			}
		case opRemainder:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) && y.Fixnum() > 0 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()%y.Fixnum()), pc.next()
				continue
			}
		case opRemainderK:
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFixnum() && k > 0 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()%k), pc.skip(2)
				continue
			}
		case opModulo:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) && y.Fixnum() > 0 {
				r := x.Fixnum() % y.Fixnum()
				*at(fp, pc.a), pc = value.Fixnum(r+y.Fixnum()&(r>>63)), pc.next()
				continue
			}
		case opModuloK:
			if x, k := *at(fp, pc.b), pc.k.Fixnum(); x.IsFixnum() && k > 0 {
				r := x.Fixnum() % k
				*at(fp, pc.a), pc = value.Fixnum(r+k&(r>>63)), pc.skip(2)
				continue
			}
		case opAddThree: // the third register is in k
			if x, y, z := *at(fp, pc.b), *at(fp, pc.c), *at(fp, int32(pc.k.Fixnum())); x.IsFlonum() && y.IsFlonum() && z.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()+y.Flonum()+z.Flonum()), pc.next()
				continue
			} else if value.BothFixnums(x, y) && z.IsFixnum() && uint64((x.Fixnum()+1<<60)|(y.Fixnum()+1<<60)|(z.Fixnum()+1<<60)) < 1<<61 {
				*at(fp, pc.a), pc = value.Fixnum(x.Fixnum()+y.Fixnum()+z.Fixnum()), pc.next()
				continue
			}
		case opMultiplyThree:
			if x, y, z := *at(fp, pc.b), *at(fp, pc.c), *at(fp, int32(pc.k.Fixnum())); x.IsFlonum() && y.IsFlonum() && z.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(x.Flonum()*y.Flonum()*z.Flonum()), pc.next()
				continue
			}
		case opMax:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) {
				*at(fp, pc.a), pc = value.Fixnum(max(x.Fixnum(), y.Fixnum())), pc.next()
				m.fuel--
				continue
			}
		case opMin:
			if x, y := *at(fp, pc.b), *at(fp, pc.c); value.BothFixnums(x, y) {
				*at(fp, pc.a), pc = value.Fixnum(min(x.Fixnum(), y.Fixnum())), pc.next()
				m.fuel--
				continue
			}
		case opAbs:
			if x := *at(fp, pc.b); x.IsFlonum() {
				*at(fp, pc.a), pc = value.Computed(math.Abs(x.Flonum())), pc.next()
				continue
			} else if x.IsFixnum() && x.Fixnum() != math.MinInt64 {
				*at(fp, pc.a), pc = value.Fixnum(max(x.Fixnum(), -x.Fixnum())), pc.next()
				continue
			}
		case opSqrt:
			if x := *at(fp, pc.b); x.IsFlonum() && x.Flonum() >= 0 {
				*at(fp, pc.a), pc = value.Computed(math.Sqrt(x.Flonum())), pc.next()
				continue
			}

		case opList1, opList2, opList3:
			m.pc, m.fp = pc, fp
			m.makeList()
			pc, fp = m.pc.next(), m.fp
			continue
		case opCar:
			if x := *at(fp, pc.b); x.IsPair() {
				*at(fp, pc.a), pc = pairOf(x).Car, pc.next()
				continue
			}
		case opCdr:
			if x := *at(fp, pc.b); x.IsPair() {
				*at(fp, pc.a), pc = pairOf(x).Cdr, pc.next()
				continue
			}
		case opCxr: // c has a bit for each step, 1 for a cdr, below a leading 1
			x, path := *at(fp, pc.b), pc.c
			for ; path > 1 && x.IsPair(); path >>= 1 {
				x = *at(x.Pointer(), path&1*slotBytes)
			}
			if path == 1 {
				*at(fp, pc.a), pc = x, pc.onwards()
				continue
			}
		case opSetCar:
			if x := *at(fp, pc.b); x.IsPair() {
				pairOf(x).Car = *at(fp, pc.c)
				*at(fp, pc.a), pc = value.Unspecified, pc.next()
				continue
			}
		case opSetCdr:
			if x := *at(fp, pc.b); x.IsPair() {
				pairOf(x).Cdr = *at(fp, pc.c)
				*at(fp, pc.a), pc = value.Unspecified, pc.next()
				continue
			}
		case opMemv: // These three kinds of key are equal? only to themselves.
			if key := *at(fp, pc.b); !key.IsFixnum() && !key.IsSymbol() && !key.IsChar() {
				break
			}
			fallthrough
		case opMemq:
			key, rest := *at(fp, pc.b), *at(fp, pc.c)
			for room := value.ShortList; room > 0 && rest.IsPair() && pairOf(rest).Car != key; room-- {
				rest = pairOf(rest).Cdr
			}
			if rest == value.Null {
				rest = value.False
			} else if !rest.IsPair() || pairOf(rest).Car != key {
				break
			}
			*at(fp, pc.a) = rest
			m.fuel--
			pc = pc.next()
			continue
		case opAssv:
			if key := *at(fp, pc.b); !key.IsFixnum() && !key.IsSymbol() && !key.IsChar() {
				break
			}
			fallthrough
		case opAssq:
			key, rest, found := *at(fp, pc.b), *at(fp, pc.c), value.False
			for room := value.ShortList; room > 0 && rest.IsPair() && pairOf(rest).Car.IsPair(); room, rest = room-1, pairOf(rest).Cdr {
				if entry := pairOf(rest).Car; pairOf(entry).Car == key {
					found, rest = entry, value.Null
					break
				}
			}
			if rest == value.Null {
				*at(fp, pc.a) = found
				m.fuel--
				pc = pc.next()
				continue
			}
		case opLength:
			count, rest := 0, *at(fp, pc.b)
			for ; count < value.ShortList && rest.IsPair(); count++ {
				rest = pairOf(rest).Cdr
			}
			if rest.IsNull() {
				*at(fp, pc.a) = value.Int(count)
				m.fuel--
				pc = pc.next()
				continue
			}
		case opVectorRef:
			if x, i := *at(fp, pc.b), *at(fp, pc.c); x.IsVector() && i.IsFixnum() && uint64(i.Fixnum()) < uint64(len(vectorOf(x).Items)) {
				*at(fp, pc.a), pc = vectorOf(x).Items[i.Fixnum()], pc.next()
				continue
			}
		case opVectorRefK:
			if x, i := *at(fp, pc.b), pc.k; x.IsVector() && uint64(i.Fixnum()) < uint64(len(vectorOf(x).Items)) {
				*at(fp, pc.a), pc = vectorOf(x).Items[i.Fixnum()], pc.onwards()
				continue
			}
		case opConstVectorSet:
			*at(fp, pc.a), pc = pc.k, pc.next()
			fallthrough
		case opVectorSet:
			if x, i := *at(fp, pc.b), *at(fp, pc.c); x.IsVector() && i.IsFixnum() && uint64(i.Fixnum()) < uint64(len(vectorOf(x).Items)) {
				vectorOf(x).Items[i.Fixnum()] = *at(fp, int32(pc.k.Fixnum()))
				*at(fp, pc.a), pc = value.Unspecified, pc.next()
				continue
			}
		case opVectorLength:
			if x := *at(fp, pc.b); x.IsVector() {
				*at(fp, pc.a), pc = value.Int(len(vectorOf(x).Items)), pc.next()
				continue
			}
		case opStringRef:
			if x, i := *at(fp, pc.b), *at(fp, pc.c); x.IsString() && i.IsFixnum() && uint64(i.Fixnum()) < uint64(len(stringOf(x).Runes)) {
				*at(fp, pc.a), pc = value.Char(stringOf(x).Runes[i.Fixnum()]), pc.next()
				continue
			}
		case opStringLength:
			if x := *at(fp, pc.b); x.IsString() {
				*at(fp, pc.a), pc = value.Int(len(stringOf(x).Runes)), pc.next()
				continue
			}
		case opCharToInteger:
			if x := *at(fp, pc.b); x.IsChar() {
				*at(fp, pc.a), pc = value.Int(int(x.Char())), pc.next()
				continue
			}

		case opCarIfEq:
			if !at(fp, pc.b).IsPair() {
				break
			}
			*at(fp, pc.a), pc = pairOf(*at(fp, pc.b)).Car, pc.next()
			fallthrough
		case opIfEq:
			if *at(fp, pc.a) == *at(fp, pc.b) {
				goto yes
			}
			goto no
		case opCarIfEqK:
			if x := *at(fp, pc.b); x.IsPair() {
				*at(fp, pc.a) = pairOf(x).Car
				if pc = pc.next(); *at(fp, pc.a) == pc.k {
					goto yes
				}
				goto no
			}
		case opReturnK:
			address := *at(fp, 0)
			*at(fp, 0) = pc.k
			m.headroom++
			// Most constants that are returned are booleans, which the caller tests at once.
			if pc, fp = resumesAt(address), callerOf(fp, address); pc.op != opIfEqK {
				continue
			}
			fallthrough
		case opIfEqK:
			if *at(fp, pc.a) == pc.k {
				goto yes
			}
			goto no
		case opIfEqv:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); x == y {
				goto yes
			} else if x.IsFixnum() || !x.IsFlonum() && x.Tag() > value.KindComplex {
				goto no
			}
		case opIfEqual:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); x == y {
				goto yes
			} else if x.IsFixnum() || x.IsSymbol() || y.IsSymbol() || y.IsFixnum() {
				goto no
			}
		case opIfCharEq:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); x.IsChar() && y.IsChar() {
				if x == y {
					goto yes
				}
				goto no
			}
		case opIfCharEqK:
			if x := *at(fp, pc.a); x == pc.k {
				goto yes
			} else if x.IsChar() {
				goto no
			}
		case opIfKind:
			if at(fp, pc.a).Is(value.Kind(pc.b)) {
				goto yes
			}
			goto no
		case opIfRecord:
			if x := *at(fp, pc.a); x.Is(value.KindRecord) && at(x.Pointer(), 0).Pointer() == pc.k.Pointer() {
				goto yes
			}
			goto no
		case opIfList:
			rest := *at(fp, pc.a)
			for room := value.ShortList; room > 0 && rest.IsPair(); room-- {
				rest = pairOf(rest).Cdr
			}
			if rest.IsPair() {
				break
			} else if m.fuel--; rest.IsNull() {
				goto yes
			}
			goto no
		case opIfBoolean:
			m.fuel--
			if x := *at(fp, pc.a); x == value.True || x == value.False {
				goto yes
			}
			goto no
		case opIfChar:
			m.fuel--
			if at(fp, pc.a).IsChar() {
				goto yes
			}
			goto no
		case opIfInteger:
			if x := *at(fp, pc.a); x.IsFixnum() {
				m.fuel--
				goto yes
			} else if !x.IsFlonum() && x.Tag() > value.KindComplex {
				m.fuel--
				goto no
			}
		case opIfNumber:
			if x := *at(fp, pc.a); x.IsFixnum() || x.IsFlonum() || x.Tag() <= value.KindComplex {
				goto yes
			}
			goto no
		case opIfEven:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum()&1 == 0 {
					goto yes
				}
				goto no
			}
		case opIfNumEq:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); value.BothFixnums(x, y) {
				if x.Fixnum() == y.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() && y.IsFlonum() {
				if x.Flonum() == y.Flonum() {
					goto yes
				}
				goto no
			}
		case opIfNumEqK:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum() == pc.k.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() {
				if x.Flonum() == float64(pc.k.Fixnum()) {
					goto yes
				}
				goto no
			}
		case opIfLess:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); value.BothFixnums(x, y) {
				if x.Fixnum() < y.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() && y.IsFlonum() {
				if x.Flonum() < y.Flonum() {
					goto yes
				}
				goto no
			}
		case opIfLessK:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum() < pc.k.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() {
				if x.Flonum() < float64(pc.k.Fixnum()) {
					goto yes
				}
				goto no
			}
		case opIfLessEq:
			if x, y := *at(fp, pc.a), *at(fp, pc.b); value.BothFixnums(x, y) {
				if x.Fixnum() <= y.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() && y.IsFlonum() {
				if x.Flonum() <= y.Flonum() {
					goto yes
				}
				goto no
			}
		case opIfLessEqK:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum() <= pc.k.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() {
				if x.Flonum() <= float64(pc.k.Fixnum()) {
					goto yes
				}
				goto no
			}
		case opIfGreaterK:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum() > pc.k.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() {
				if x.Flonum() > float64(pc.k.Fixnum()) {
					goto yes
				}
				goto no
			}
		case opIfGreaterEqK:
			if x := *at(fp, pc.a); x.IsFixnum() {
				if x.Fixnum() >= pc.k.Fixnum() {
					goto yes
				}
				goto no
			} else if x.IsFlonum() {
				if x.Flonum() >= float64(pc.k.Fixnum()) {
					goto yes
				}
				goto no
			}
		}
		m.pc, m.fp = pc, fp
		return
	yes:
		pc = pc.onwards()
		continue
	no:
		pc = pc.target()
	}
}

// magnitudeBits is the number of bits in n besides its sign.
func magnitudeBits(n int64) int { return bits.Len64(uint64(n ^ n>>63)) }
