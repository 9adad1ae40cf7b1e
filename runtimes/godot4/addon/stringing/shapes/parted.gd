@tool
extends RefCounted
## The two pieces of a parted cable, in its own frame.

const Hash = preload("../geometry/hash.gd")
const Profile = preload("profile.gd")
const Surroundings = preload("surroundings.gd")

const _LEAST_TAIL = 2.5
# A tail slides off any ledge that ends within this many metres of its fixing.
const _SLIDE = 3.0
# No tail that slides, swings and trails can tell what lies further out.
const _FURTHEST = 7.5
const _TRAIL_STEPS = 6
const _STUB_SEGMENTS = 3


## Returns the live piece: from the first end, out toward the other and down to what is beneath.
static func tail(around: Surroundings, rolls: int, lift: float) -> PackedVector3Array:
	var fall := Vector2(Hash.between(rolls, 0, 0.9, 1.7), Hash.between(rolls, 1, 0.9, 1.9))
	var curl := Hash.between(rolls, 2, -0.55, 0.55)
	var straight: Profile
	for with_perches: bool in [false, true] if around.has_perches else [true]:
		straight = around.profile_beneath(_FURTHEST, with_perches)
		for aside: float in [curl, -curl, 0.0]:
			var points := _hang(around, straight, with_perches, aside, fall, lift, fall.x)
			if around.is_clear(points):
				return points
	return _hang(around, straight, true, 0.0, fall, minf(lift, 0.01), 0.0)


## Returns the dead piece, which droops from the second end.
static func stub(around: Surroundings, rolls: int) -> PackedVector3Array:
	var length := Hash.between(rolls, 0, 0.55, 0.98)
	var droop := Hash.between(rolls, 1, 1.1, 1.5)
	for share: float in [1.0, 0.5, 0.15]:
		var drooping := PackedVector3Array([around.end])
		for i in _STUB_SEGMENTS:
			var angle := droop * share * lerpf(0.3, 1.0, i / (_STUB_SEGMENTS - 1.0))
			drooping.append(drooping[i] - Vector3(cos(angle), sin(angle), 0.0) * length / _STUB_SEGMENTS)
		if around.is_clear(drooping):
			return drooping
	# The end of the curve itself is known to be clear.
	var curve := around.curve
	var whole := curve.get_length()
	var points := PackedVector3Array([around.end])
	for i in range(1, 2 * _STUB_SEGMENTS + 1):
		var t := curve.share_at_length(whole - minf(length, whole) * i / (2.0 * _STUB_SEGMENTS))
		points.append(Vector3(around.end.x * t, curve.height_at(t), 0.0))
	return points


# The fall is how far out it lands, and how far it then trails.
static func _hang(
		around: Surroundings,
		straight: Profile,
		with_perches: bool,
		aside: float,
		fall: Vector2,
		lift: float,
		free_swing: float,
) -> PackedVector3Array:
	var span := around.curve.span
	var rest := _landing(straight)
	# It stops short of the next wall, unless that would leave it too short.
	var wanted := minf(rest.x + fall.x + fall.y, lerpf(rest.x, rest.y, 0.9))
	var points: PackedVector3Array
	for reach: float in [wanted, minf(span, maxf(wanted, _LEAST_TAIL))]:
		var bend := minf(rest.x + fall.x, (rest.x + reach) / 2.0)
		var swing := minf(free_swing, bend - rest.x)
		if aside == 0.0:
			points = straight.drape(0.0, reach, lift, swing, true)
		else:
			var path := PackedVector3Array([Vector3.ZERO])
			for i in _TRAIL_STEPS:
				var share := i / (_TRAIL_STEPS - 1.0)
				var stray := aside * minf(1.0, reach - bend) * share * share
				path.append(Vector3(lerpf(bend, reach, share), 0.0, -stray))
			points = around.profile_under(path, with_perches).drape(0.0, INF, lift, swing, true)
		if _is_as_long(points, minf(_LEAST_TAIL, span)):
			break
	return points


# The lowest level that starts within sliding distance, as its first and last metres along.
static func _landing(profile: Profile) -> Vector2:
	var lowest := INF
	var found := Vector2.ZERO
	for run in profile.runs:
		for i in range(1, run.size()):
			var height := (run[i - 1].y + run[i].y) / 2.0
			if run[i - 1].w <= _SLIDE and height < lowest - 1e-3:
				lowest = height
				found = Vector2(run[i - 1].w, run[-1].w)
	return found


static func _is_as_long(points: PackedVector3Array, wanted: float) -> bool:
	var length := 0.0
	for i in range(1, points.size()):
		length += points[i - 1].distance_to(points[i])
		if length >= wanted:
			return true
	return false
