@tool
extends RefCounted
## Makes the two halves of a cut cable. The longer one comes first, and is the live one.

const Catenary = preload("catenary.gd")
const Piece = preload("piece.gd")
const Resting = preload("resting.gd")
const Role = preload("cable_set.gd").Role

## Metres. No half is shorter, so that there is always something to see at each fixing.
const LEAST_HALF = 0.25
## Metres between the halves of a cable that was cut where it lay.
const GAP = 0.15


## Returns the pieces of a hanging cable, where they come to rest.
static func let_fall(curve: Catenary, along: float, lift: float, height_beneath: Callable) -> Array:
	var first := _first_length(curve.length, along)
	var back := Catenary.new(curve.to, curve.from, curve.bend)
	return _as_pieces(
			Resting.new(curve, first, lift, height_beneath).points,
			Resting.new(back, curve.length - first, lift, height_beneath).points,
			2.0 * first >= curve.length,
	)


## Returns the pieces of a cable that was laid along something, and so stays there.
static func part_in_place(ends: PackedVector4Array, points: PackedVector3Array, along: float) -> Array:
	var back := points.duplicate()
	back.reverse()
	var whole := Piece.new(ends, Role.LIE, points)
	var first := _first_length(whole.length, along)
	var second := _start_of(Piece.new(ends, Role.LIE, back), whole.length - first)
	return _as_pieces(_start_of(whole, first), second, 2.0 * first >= whole.length)


static func _first_length(whole: float, along: float) -> float:
	return clampf(whole * along, minf(LEAST_HALF, whole / 2.0), maxf(whole - LEAST_HALF, whole / 2.0))


static func _start_of(piece: Piece, half: float) -> PackedVector3Array:
	var length := maxf(half / 2.0, half - GAP / 2.0)
	var kept := piece.points.slice(0, 1)
	var walked := 0.0
	for index in range(1, piece.points.size()):
		walked += piece.points[index].distance_to(piece.points[index - 1])
		if walked < length - 0.000001:
			kept.append(piece.points[index])
	kept.append(piece.get_point(length, 0.0))
	return kept


static func _as_pieces(first: PackedVector3Array, second: PackedVector3Array, is_first_longer: bool) -> Array:
	return [
		{"role": Role.TAIL, "points": first if is_first_longer else second},
		{"role": Role.STUB, "points": second if is_first_longer else first},
	]
