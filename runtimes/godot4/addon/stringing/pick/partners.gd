@tool
extends RefCounted
## Finds the fixing that is nearest to where a cable is aimed, among the faces in view of one face.
##
## This is the hottest loop. Vectors rule out nearly every fixing, and the few that are left are
## judged in 64 bits, as in the editor.

const Face = preload("face.gd")
const Fixing = preload("../layout/fixing.gd")
const Hash = preload("../geometry/hash.gd")
const World = preload("world.gd")

const _LEAST_AIM = 4.0
const _MOST_AIM_FROM_WALL = 14.0
const _MOST_AIM_FROM_POLE = 15.0
# How far to the side of straight ahead an aim may stray, for each metre out.
const _STRAY = 0.45
# Keeps every weight in play even when a fixing is exactly on the aim.
const _NEAR_ENOUGH = 4.0
# Costs are compared in steps, so that rounding cannot reorder equal ones.
const _COST_STEPS = 4096.0
const _LEAST_SQUARED = World.LEAST_PLAN_LENGTH * World.LEAST_PLAN_LENGTH - World.SLACK
# On a game's own surfaces: the shortest cable, and the sine of the least angle to a wall.
const _SHORTEST_ON_SURFACE = 2.0
const _LEAST_LEAVING = 0.25

var _origin: Vector3
var _most_squared: float
var _error: float
var _faces: Array[Face]
var _lows := PackedVector3Array()
var _highs := PackedVector3Array()
var _weights := PackedFloat64Array()
var _bounds := PackedFloat64Array()

var _seeker: Fixing
var _tried: Array[Fixing]
var _x: float
var _y: float
var _z: float
var _aim_x: float
var _aim_z: float
var _target: Vector3
var _best: Fixing
var _least_cost: float


func _init(world: World) -> void:
	_origin = world.origin
	_most_squared = world.get_search_reach() * world.get_search_reach() + World.SLACK


## Sets the faces to choose from. Spans favour wall tops, and drops favour service points.
func look_at_faces(faces: Array[Face], is_from_pole: bool, error: float) -> void:
	_faces = faces
	_error = error
	_lows.clear()
	_highs.clear()
	_weights.clear()
	_bounds.resize(faces.size())
	var for_service := (1.0 if is_from_pole else 6.0) * _COST_STEPS
	var for_others := (12.0 if is_from_pole else 1.0) * _COST_STEPS
	for face in faces:
		_lows.append(face.low - Vector3(error, error, error))
		_highs.append(face.high + Vector3(error, error, error))
		_weights.append(for_service if face.is_service else for_others)


## Returns the partner for an aim that comes from [param rolls], or [code]null[/code].
func find(seeker: Fixing, rolls: int, tried: Array[Fixing]) -> Fixing:
	_best = null
	if _faces.is_empty():
		return null
	_take_aim(seeker, rolls)
	_tried = tried
	_least_cost = INF
	var target := _target
	var likeliest := 0
	var least := INF
	var i := 0
	for weight in _weights:
		var gap := target.distance_squared_to(target.clamp(_lows[i], _highs[i]))
		var bound := (gap + _NEAR_ENOUGH) * weight
		_bounds[i] = bound
		if bound < least:
			least = bound
			likeliest = i
		i += 1
	_search(likeliest)
	i = 0
	for bound in _bounds:
		if bound <= _least_cost + 2.0 and i != likeliest:
			_search(i)
		i += 1
	return _best


# Out from the wall and a little to one side, or any way at all from the top of a part.
func _take_aim(seeker: Fixing, rolls: int) -> void:
	_seeker = seeker
	_x = seeker.x
	_y = seeker.y
	_z = seeker.z
	var most := _MOST_AIM_FROM_POLE if seeker.is_on_pole else _MOST_AIM_FROM_WALL
	var reach := _LEAST_AIM + (most - _LEAST_AIM) * (Hash.combine(rolls, 0) / 4294967296.0)
	var aside := Hash.combine(rolls, 1) / 2147483648.0 - 1.0
	var out_x := seeker.out_x
	var out_z := seeker.out_z
	if out_x != 0.0 or out_z != 0.0:
		_aim_x = (out_x + out_z * aside * _STRAY) * reach
		_aim_z = (out_z - out_x * aside * _STRAY) * reach
	else:
		var ahead := 2.0 * Hash.roll(rolls, 2) - 1.0
		var size := maxf(sqrt(aside * aside + ahead * ahead), 1e-30)
		_aim_x = aside / size * reach
		_aim_z = ahead / size * reach
	var height := (_y - _origin.y) * Face.HEIGHT_SCALE
	_target = Vector3(_x - _origin.x + _aim_x, height, _z - _origin.z + _aim_z)


# The nearest is judged first, since it nearly always rules out the rest.
func _search(index: int) -> void:
	var face := _faces[index]
	var weight := _weights[index]
	var points := face.points
	var target := _target
	var nearest := 0
	var least := INF
	var second := INF
	var i := 0
	for point in points:
		var gap := point.distance_squared_to(target)
		if gap < least:
			second = least
			least = gap
			nearest = i
		elif gap < second:
			second = gap
		i += 1
	var limit := _most_gap(weight)
	if least > limit:
		return
	if _judge(face.fixings[nearest], weight):
		limit = _most_gap(weight)
	if second > limit:
		return
	i = 0
	for point in points:
		if point.distance_squared_to(target) <= limit and i != nearest:
			if _judge(face.fixings[i], weight):
				limit = _most_gap(weight)
		i += 1


# The square of the furthest from the aim that a fixing of this weight could win from.
func _most_gap(weight: float) -> float:
	var gap := sqrt(maxf(0.0, (_least_cost + 2.0) / weight - _NEAR_ENOUGH)) + _error
	return gap * gap


func _judge(other: Fixing, weight: float) -> bool:
	var dx := other.x - _x
	var dz := other.z - _z
	if dx * other.out_x + dz * other.out_z > Face.BEHIND:
		return false
	if dx * _seeker.out_x + dz * _seeker.out_z < -Face.BEHIND:
		return false
	var dy := other.y - _y
	var miss_x := dx - _aim_x
	var miss_z := dz - _aim_z
	var cost := floorf((miss_x * miss_x + miss_z * miss_z + 0.25 * dy * dy + _NEAR_ENOUGH) * weight)
	if cost > _least_cost or (cost == _least_cost and _best.rank < other.rank):
		return false
	var plan := dx * dx + dz * dz
	if plan < _LEAST_SQUARED or plan + dy * dy > _most_squared or _tried.has(other):
		return false
	if other.is_mounted and not _crosses_open_air(other, dx, dz):
		return false
	_best = other
	_least_cost = cost
	return true


func _crosses_open_air(other: Fixing, dx: float, dz: float) -> bool:
	var way := Vector2(dx, dz)
	var own_out := Vector2(_seeker.out_x, _seeker.out_z)
	var other_out := Vector2(other.out_x, other.out_z)
	# Two points on top of one thing have only its roof between them.
	if other.building == _seeker.building and not (own_out and other_out):
		return false
	var least := _LEAST_LEAVING * way.length()
	return (
			way.length() >= _SHORTEST_ON_SURFACE
			and (not own_out or way.dot(own_out) >= least)
			and (not other_out or -way.dot(other_out) >= least)
	)
