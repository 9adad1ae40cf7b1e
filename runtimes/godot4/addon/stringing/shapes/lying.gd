@tool
extends RefCounted
## A fallen cable, in loose curves on whatever is under where it ran.

const Hash = preload("../geometry/hash.gd")
const Profile = preload("profile.gd")
const Surroundings = preload("surroundings.gd")

const _STEP = 0.5
const _MOST_STEPS = 200
const _SWING = 0.5
const _LEDGE_HEIGHT = 0.3
# How much of the snake each try has, and how far it is pushed aside. Beside a wall it can only
# snake away from the wall.
const _TRIES: Array[Vector2] = [
	Vector2(1.0, 0.0), Vector2(0.5, 0.5), Vector2(-0.5, -0.5), Vector2(0.25, 0.0), Vector2.ZERO
]


## Returns its points, in its own frame.
static func lie(around: Surroundings, rolls: int, lift: float) -> PackedVector3Array:
	var span := around.curve.span
	var size := Surroundings.MOST_STRAY * minf(1.0, span / 5.0)
	var snake := _snake(span, rolls)
	var straight: Profile
	for with_perches: bool in [false, true] if around.has_perches else [true]:
		straight = around.profile_beneath(span, with_perches)
		# Hanging stretches do not rest, so together they may take only a small share of the length.
		var swing := minf(_SWING, 0.15 * span / maxi(1, straight.runs.size() - 1))
		for each in _TRIES:
			var profile := straight
			if each:
				var stray := Basis.from_scale(Vector3(1.0, 1.0, -size * each.x))
				var path := Transform3D(stray, Vector3(0.0, 0.0, -size * each.y)) * snake
				profile = around.profile_under(path, with_perches)
			var points := _drape(profile, lift, swing)
			if around.is_clear(points):
				return points
	return _drape(straight, minf(lift, 0.01), 0.0)


static func _snake(span: float, rolls: int) -> PackedVector3Array:
	var steps := clampi(roundi(span / _STEP + 1e-6), 4, _MOST_STEPS)
	var long := Hash.between(rolls, 0, 0.45, 0.7)
	var short := Hash.between(rolls, 1, 1.0, 1.35)
	var long_phase := Hash.between(rolls, 2, 0.0, 7.0)
	var short_phase := Hash.between(rolls, 3, 0.0, 7.0)
	var points := PackedVector3Array()
	for i in steps + 1:
		var along := span * i / steps
		var aside := 0.75 * sin(along * long + long_phase) + 0.25 * sin(along * short + short_phase)
		points.append(Vector3(along, 0.0, aside))
	return points


# Each end slides off a ledge that is near it.
static func _drape(profile: Profile, lift: float, swing: float) -> PackedVector3Array:
	var most := minf(1.5, 0.1 * profile.length + 0.15)
	var from := 0.0
	var to := profile.length
	for i in range(1, profile.runs.size()):
		var edge := profile.runs[i][0]
		var climb := edge.y - profile.runs[i - 1][-1].y
		if edge.w <= most and climb < -_LEDGE_HEIGHT:
			from = edge.w
		if profile.length - edge.w <= most and climb > _LEDGE_HEIGHT:
			to = minf(to, edge.w)
	return profile.drape(from, to, lift, swing, false)
