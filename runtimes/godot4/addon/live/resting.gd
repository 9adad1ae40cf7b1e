@tool
extends RefCounted
## Finds where one half of a cut cable comes to rest.
##
## It hangs down to what is beneath, then trails toward the other end, over edges, until its length
## is used. The whole curve was clear, so all the space between it and the floor is free.

const Catenary = preload("catenary.gd")

## Metres that a half hangs out from its fixing, which keeps it off the wall.
const CLEAR = 0.1
## Metres in plan between two looks at the floor.
const STEP = 0.2
## Heights that differ by less are one level.
const LEVEL = 0.02
## Metres. A foot does not arch over anything higher, since it would cut the corner.
const BUMP = 0.1
## The most metres in plan over which it curves onto the floor.
const LONGEST_FOOT = 1.2

## Where it rests, from the curve's first end.
var points := PackedVector3Array()

var _curve: Catenary
var _lift: float
var _height_beneath: Callable
var _way: Vector3
var _at: Vector2
var _left: float


func _init(curve: Catenary, length: float, lift: float, height_beneath: Callable) -> void:
	_curve = curve
	_lift = lift
	_height_beneath = height_beneath
	_way = ((curve.to - curve.from) * Vector3(1, 0, 1)).normalized()
	_at = Vector2(0.0, curve.from.y)
	_left = length
	points.append(curve.from)
	var out := minf(CLEAR, curve.span / 2.0)
	_go(out, _over(out).y)
	var below := _floor_at(_at.x)
	while _left > 0.0:
		if _at.y - below > LEVEL:
			_descend(below)
		var next := _at.x + STEP
		if _left <= 0.0 or next > curve.span:
			break
		var ahead := _floor_at(next)
		if absf(ahead - _at.y) < LEVEL or absf(_floor_at(next - STEP / 2.0) - (_at.y + ahead) / 2.0) < LEVEL / 2.0:
			_go(next, ahead)
			below = ahead
		else:
			_cross_edge(next, ahead)
			below = _floor_at(_at.x)
	if points.size() < 2:
		points.append(curve.from + Vector3.DOWN * 0.001)


func _over(x: float) -> Vector3:
	return _curve.at_share(minf(1.0, x / _curve.span) if _curve.span > 0.000001 else 0.0)


func _floor_at(x: float) -> float:
	var top := _over(x)
	return minf(top.y, _height_beneath.call(top) + _lift)


func _go(x: float, y: float) -> void:
	var step := _at.distance_to(Vector2(x, y))
	if _left <= 0.0 or step < 0.000001:
		return
	_at = _at.move_toward(Vector2(x, y), _left)
	_left -= step
	var point := _curve.from + _way * minf(_at.x, _curve.span)
	point.y = _at.y
	if points.size() > 1 and points[-1].y == point.y and points[-2].y == point.y:
		points[-1] = point
	else:
		points.append(point)


func _descend(below: float) -> void:
	var top := _at
	var drop := top.y - below
	var reach := maxf(0.0, minf(minf(_left - drop, LONGEST_FOOT), minf(drop / 3.0, _curve.span - top.x)))
	var landing := _floor_at(top.x + reach) if reach > LEVEL else below
	if reach <= LEVEL or absf(landing - below) >= reach or _floor_at(top.x + reach / 2.0) >= (landing + below) / 2.0 + LEVEL:
		_go(top.x, below)
		return
	var foot := PackedVector2Array()
	for step in range(1, 9):
		var share := step / 8.0
		foot.append(Vector2(top.x + reach * share, lerpf(below, landing, share) + drop * pow(1.0 - share, 3.0)))
		# A fence or a sill may stand in its way. The middle and the end have been looked at.
		if step % 4 != 0 and _floor_at(foot[-1].x) > minf(foot[-1].y + LEVEL, maxf(below, landing) + BUMP):
			_go(top.x, below)
			return
	for point in foot:
		_go(point.x, point.y)


func _cross_edge(next: float, ahead: float) -> void:
	var near := _at.x
	var far := next
	for _halving in 4:
		var middle := (near + far) / 2.0
		var below := _floor_at(middle)
		if absf(below - _at.y) < absf(below - ahead):
			near = middle
		else:
			far = middle
	if ahead < _at.y:
		_go(far + _lift, _at.y)
		return
	# What leads up to it may be a slope.
	var before := maxf(_at.x, near - _lift)
	_go(before, maxf(_at.y, _floor_at(before)))
	# An end that is too short to lie on top slides off, and stays at the foot of the wall.
	if ahead - _at.y > 0.5 and _left < ahead - _at.y + 0.5:
		_left = 0.0
	_go(_at.x, ahead)
	_go(next, ahead)
