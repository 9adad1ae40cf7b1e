@tool
extends RefCounted
## A hanging cable, seen from the side. Heights are measured from its first end, and places along
## it are shares of its level length.

const _SAG_TOLERANCE = 1e-9
const _STRAIGHT_BELOW = 1e-6
const _MOST_STEPS = 80

## Its level length.
var span: float
## The height of its second end.
var rise: float
## The span over twice the catenary's parameter, or 0 for a straight line.
var k := 0.0
## The inverse sinh of the slope at mid-span.
var u := 0.0


# Newton's method from the parabola's guess, kept inside a bracket for very deep sags.
func _init(level_length: float, end_height: float, sag: float) -> void:
	span = level_length
	rise = end_height
	var slope := rise / span
	var bend := 4.0 * sag / sqrt(1.0 + slope * slope)
	if not bend > _STRAIGHT_BELOW:
		return
	var deepest := asinh(slope)
	var too_flat := 0.0
	var too_deep := INF
	for _step: int in _MOST_STEPS:
		k = bend
		var sine := sinh(k)
		var middle_slope := slope * k / sine
		u = asinh(middle_slope)
		var t := (deepest - u + k) / (2.0 * k)
		var height := sinh(u + k * (t - 1.0)) * sinh(k * t) / k
		var error := slope * t - height - sag
		if absf(error) < _SAG_TOLERANCE:
			return
		if error > 0.0:
			too_deep = k
		else:
			too_flat = k
		var du := slope * (sine - k * sqrt(1.0 + sine * sine))
		du /= sine * sine * sqrt(1.0 + middle_slope * middle_slope)
		var change := (slope * (du + 2.0 * t - 1.0) - sinh(u - k) * (du - 1.0)) / (2.0 * k)
		bend = k + error / (change - height / k)
		if not (bend > too_flat and bend < minf(too_deep, 4.0 * k)):
			bend = minf((too_flat + too_deep) / 2.0, 2.0 * k)


## Returns the height at a share.
func height_at(t: float) -> float:
	if k == 0.0:
		return rise * t
	return span * sinh(u + k * (t - 1.0)) * sinh(k * t) / k


## Returns the share in a range at which it is lowest, measured from a line that climbs by
## [param climb] over the span.
func lowest_share(from: float, to: float, climb: float) -> float:
	if k == 0.0:
		return from if rise >= climb else to
	return clampf((asinh(climb / span) - u + k) / (2.0 * k), from, to)


## Returns its length.
func get_length() -> float:
	return sqrt(span * span + rise * rise) if k == 0.0 else span * cosh(u) * sinh(k) / k


## Returns the share that lies [param length] metres along the cable.
func share_at_length(length: float) -> float:
	if k == 0.0:
		return length / get_length()
	return (asinh(sinh(u - k) + 2.0 * k * length / span) - u + k) / (2.0 * k)
