@tool
extends RefCounted
## A pole, as the lines between poles see it.

const Fixing = preload("../layout/fixing.gd")
const Pole = preload("pole.gd")
const Streets = preload("../layout/streets.gd")
const World = preload("world.gd")

# A pole this close to a street's edge belongs to that street.
const _BESIDE_STREET = 3.0
# Poles of different streets are joined only round a corner, not across a block.
const _ROUND_A_CORNER = 20.0
const _MILLIMETRE = 1e-3

var _cups: Array[Fixing] = []
var _x := 0.0
var _z := 0.0
var _streets: PackedInt32Array


func _init(fixings: Array[Fixing], streets: Streets) -> void:
	for fixing in fixings:
		if fixing.kind == Fixing.Kind.INSULATOR:
			_cups.append(fixing)
	if _cups.is_empty():
		_cups = fixings
	for cup in _cups:
		_x += cup.x
		_z += cup.z
	_x *= 1.0 / _cups.size()
	_z *= 1.0 / _cups.size()
	_streets = streets.near(_x, _z, _BESIDE_STREET)


## Returns the lines to those of [param around] whose ids sort later, each as two fixings and
## whether it runs along a street. Two poles are joined unless a third is nearer to both.
func find_lines(around: Array[Pole], reach: float) -> Array[Array]:
	var lines: Array[Array] = []
	for other in around:
		var gap := _distance_to(other)
		if other._cups[0].building <= _cups[0].building or gap > reach + World.SLACK:
			continue
		var shared := other._streets_among(_streets)
		if not shared and _streets and other._streets and gap > _ROUND_A_CORNER + World.SLACK:
			continue
		if _has_pole_between(other, around, shared):
			continue
		var way_x := (other._x - _x) / maxf(gap, 1e-30)
		var way_z := (other._z - _z) / maxf(gap, 1e-30)
		var own := _cups_in_order(way_x, way_z)
		var theirs := other._cups_in_order(way_x, way_z)
		var few := own if own.size() <= theirs.size() else theirs
		var many := theirs if own.size() <= theirs.size() else own
		for i in few.size():
			lines.append([few[i], many[int((i + 0.5) * many.size() / few.size())], shared.size() > 0])
	return lines


func _distance_to(other: Pole) -> float:
	return sqrt((other._x - _x) * (other._x - _x) + (other._z - _z) * (other._z - _z))


func _streets_among(streets: PackedInt32Array) -> PackedInt32Array:
	var shared := PackedInt32Array()
	for street in _streets:
		if streets.has(street):
			shared.append(street)
	return shared


# Along a street, only that street's poles count.
func _has_pole_between(other: Pole, around: Array[Pole], shared: PackedInt32Array) -> bool:
	var most := _distance_to(other) - _MILLIMETRE
	for third in around:
		if _distance_to(third) < most and other._distance_to(third) < most:
			if not shared or third._streets_among(shared):
				return true
	return false


# Left to right as seen along the line, tier by tier, so that wires do not cross.
func _cups_in_order(way_x: float, way_z: float) -> Array[Fixing]:
	var cups := _cups.duplicate()
	cups.sort_custom(
		func(p: Fixing, q: Fixing) -> bool:
			if absf(q.y - p.y) > _MILLIMETRE:
				return p.y > q.y
			var aside := (p.x - q.x) * way_z - (p.z - q.z) * way_x
			return aside < 0.0 if absf(aside) > _MILLIMETRE else p.rank < q.rank
	)
	return cups
