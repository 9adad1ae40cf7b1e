@tool
extends "../live/cable_set.gd"
## Cables that were strung at load. A shape is worked out when it is first asked for.

const _Cable = preload("pick/cable.gd")
const _Catenary = preload("geometry/catenary.gd")
const _Fixing = preload("layout/fixing.gd")
const _Format = preload("input/format.gd")
const _Hash = preload("geometry/hash.gd")
const _Lying = preload("shapes/lying.gd")
const _Parted = preload("shapes/parted.gd")
const _World = preload("pick/world.gd")

const _MOST_LIFT = 0.12
const _LEAST_BRACKET = 0.01
# Metres from a street's edge that count as beside it, and of height that count as on a roof.
const _BESIDE = 3.0
const _ON_A_ROOF = 1.0

var _world: _World
var _cables: Array[_Cable] = []
var _lifts := PackedFloat64Array()
var _held: Dictionary[int, bool] = {}
# By cable and form. A tail and its stub are the same when broken and when fallen.
var _pieces: Dictionary[Vector2i, Array] = {}
var _ranks: Dictionary[int, float] = {}


## Sets what the cables hang among, and their styles with the defaults filled in.
func begin(world: _World, full_styles: Array[Dictionary]) -> void:
	_world = world
	origin = world.origin
	for style in full_styles:
		# Clear of the paving, which is drawn at ground level.
		_lifts.append(minf(style.radius + 0.01, _MOST_LIFT))


## Adds the next cable, in the order of their ids.
func add(id: String, cable: _Cable) -> void:
	_cables.append(cable)
	ids.append(id)
	looks.append(_Hash.combine(cable.rolls, _Format.ROLL.look))
	style_of.append(cable.style)
	var from := _world.point_of(cable.from)
	var to := _world.point_of(cable.to)
	_add_bracket(cable.from, from, cable.style)
	_add_bracket(cable.to, to, cable.style)
	_add_room(from, to, cable.sag_in(_Cable.State.BROKEN) * cable.span)


## Works out the shapes that a cable has in every state.
func prepare(cable: int) -> void:
	for state: int in _Cable.State.values():
		get_curve(cable, state)
		get_pieces(cable, state)


## Returns one of [enum Form].
func get_form(cable: int, state: int) -> int:
	return _cables[cable].form_in(state)


## Returns the ends of the curve that a cable has or would have, the first with its bend.
func get_curve(cable: int, state: int) -> PackedVector4Array:
	var strung := _cables[cable]
	var a := strung.from
	var b := strung.to
	return PackedVector4Array([
		Vector4(a.x - origin.x, a.y - origin.y, a.z - origin.z, strung.curve_in(state).k),
		Vector4(b.x - origin.x, b.y - origin.y, b.z - origin.z, 0.0),
	])


## Returns a cable's pieces, or none if it hangs on its curve.
func get_pieces(cable: int, state: int) -> Array:
	var form := _cables[cable].form_in(state)
	if form == Form.WHOLE:
		return []
	var key := Vector2i(cable, form)
	if not _pieces.has(key):
		_pieces[key] = _part(cable) if form == Form.PARTED else _lay(_cables[cable])
	return _pieces[key]


## Returns a live end's claim to a light: the designer's choices come first, then ends by a street.
func get_light_rank(cable: int, state: int) -> float:
	return _ranks[cable] if get_pieces(cable, state).size() == 2 else 0.0


## Returns the top of what is under a point of a cable.
func get_height_beneath(_cable: int, point: Vector3) -> float:
	return _world.height_beneath(point)


func _add_bracket(fixing: _Fixing, at: Vector3, style: int) -> void:
	var key := style << 32 | fixing.rank
	if _held.has(key):
		return
	_held[key] = true
	var out := fixing.stand_off
	if out.length() < _LEAST_BRACKET:
		out = Vector3(fixing.out_x, 0.0, fixing.out_z)
		out = (out if out else Vector3.UP) * _LEAST_BRACKET
	brackets.append(at - out)
	brackets.append(at)
	bracket_styles.append(style)


# A parabola is near enough to say how far strands and hangers may stray.
func _add_room(from: Vector3, to: Vector3, depth: float) -> void:
	var points := PackedVector3Array()
	for t: float in _Format.ROOM_PLACES:
		points.append(from.lerp(to, t) - Vector3(0.0, 4.0 * t * (1.0 - t) * depth, 0.0))
	var packed := Vector2i.ZERO
	var place := 1
	for room in _world.measure_room(points, _Format.MOST_ROOM):
		packed += Vector2i(room / _Format.ROOM_STEP + Vector2(1e-4, 1e-4)).clampi(0, 63) * place
		place <<= 6
	rooms.append(packed.x)
	rooms.append(packed.y)


func _part(index: int) -> Array:
	var cable := _cables[index]
	var is_from := _Hash.roll(cable.rolls, _Format.ROLL.tailEnd) < 0.5
	var from := cable.from if is_from else cable.to
	var to := cable.to if is_from else cable.from
	var curve := _Catenary.new(cable.span, to.y - from.y, cable.sag_in(_Cable.State.BROKEN))
	var around := _world.surroundings_of(from, to, curve)
	var frame := around.get_frame(origin)
	var lift := _lifts[cable.style]
	var tail := frame * _Parted.tail(around, _Hash.combine(cable.rolls, _Format.ROLL.tail), lift)
	var stub := frame * _Parted.stub(around, _Hash.combine(cable.rolls, _Format.ROLL.stub))
	var tier := 0.0 if cable.choice.get("light", false) else 1.0 if _is_by_street(tail[-1]) else 2.0
	_ranks[index] = tier + cable.get_damage()
	return [{"role": Role.TAIL, "points": tail}, {"role": Role.STUB, "points": stub}]


func _lay(cable: _Cable) -> Array:
	var around := _world.surroundings_of(cable.from, cable.to, cable.curve_in(_Cable.State.FALLEN))
	var points := _Lying.lie(around, _Hash.combine(cable.rolls, _Format.ROLL.snake), _lifts[cable.style])
	return [{"role": Role.LIE, "points": around.get_frame(origin) * points}]


func _is_by_street(point: Vector3) -> bool:
	var x := origin.x + point.x
	var y := origin.y + point.y
	var z := origin.z + point.z
	return y - _world.ground_under(x, y, z) < _ON_A_ROOF and _world.streets.near(x, z, _BESIDE).size() > 0
