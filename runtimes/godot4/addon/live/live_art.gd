@tool
extends "../art/art.gd"
## Keeps the designer's art with cables that a game changes.

const CablePlay = preload("cable_play.gd")
const Constants = preload("../constants.gd")
const Live = preload("constants.gd")
const Piece = preload("piece.gd")
const Role = preload("cable_set.gd").Role

## Metres that a piece which hangs by one end is taken to have round it.
const LOOSE_ROOM = 0.5
## Radians that a model leans away from a cable which hangs straight down.
const LEAST_LEAN = 0.6

## The cables that the art is on.
var cables: CablePlay

# By state, then by cable: its rows, each after its model's path, and its chains. Brackets are -1.
var _exported: Dictionary[int, Dictionary] = {}
# By cable: its numbers for each model, and its chains, while it is at rest.
var _settled: Dictionary[int, Dictionary] = {}
var _is_stale: bool = false


## Call it with the cables that have changed.
func touch(changed: Array) -> void:
	for cable: int in changed:
		_settled.erase(cable)
		_is_stale = true


## Works out a cable's art, or with -1 the brackets', before it is first shown in [param state].
func prepare(cable: int, state: String) -> void:
	_shown_state = state
	_is_stale = true
	_settled[cable] = _work_out(cable)


## Draws the art as [param play] and [member cables] have it.
func show_play(play: Play) -> void:
	touch(cables.cuts.keys().filter(_is_falling))
	if _is_stale and play.state == _shown_state:
		_gather()
	super(play)
	var blasts := cables.motion.blasts.duplicate()
	blasts.resize(2 * Live.MOST_BLASTS)
	for copies: Copies in get_children():
		copies.set_uniform(&"sw_wind", cables.motion.wind)
		copies.set_uniform(&"sw_blasts", blasts)


func _show_state() -> void:
	_settled.clear()
	_gather()


func _is_falling(cable: int) -> bool:
	var has_moved := cables.cuts.has(cable) or cables.is_pulled(cable)
	return has_moved and cables.get_pieces(cable)[0].is_falling(cables.motion.time)


func _gather() -> void:
	_is_stale = false
	var numbers: Dictionary[String, PackedFloat32Array] = {}
	var chains: Array[Chain] = []
	for path in _copies:
		numbers[path] = PackedFloat32Array()
	for cable in range(-1, cables.source.ids.size()):
		var hung: Dictionary = _settled[cable] if _settled.has(cable) else _work_out(cable)
		if _is_falling(cable):
			_is_stale = true
		else:
			_settled[cable] = hung
		for path: String in hung.numbers:
			numbers[path].append_array(hung.numbers[path])
		chains.append_array(hung.chains)
	for path in _copies:
		_copies[path].show_numbers(numbers[path])
	_show_chains(chains)


func _exported_in(state: int) -> Dictionary:
	if _exported.has(state):
		return _exported[state]
	var by_cable := {}
	var title: String = Constants.STATES[state]
	for group: Dictionary in _art.instances:
		if _copies.has(group.model) and group.get("state", title) == title:
			for row: Array in group.rows:
				_entry_in(by_cable, int(row[Column.CABLE])).rows.append([group.model, row])
	var places: Dictionary[String, int] = {}
	for chain in _chains_in(title):
		if places.is_empty():
			for id in cables.source.ids:
				places[id] = places.size()
		_entry_in(by_cable, places[chain.entry.cable]).chains.append(chain)
	_exported[state] = by_cable
	return by_cable


static func _entry_in(by_cable: Dictionary, cable: int) -> Dictionary:
	return by_cable.get_or_add(cable, {"rows": [], "chains": []})


func _work_out(cable: int) -> Dictionary:
	var state := cables.get_uncut_state(cable)
	var given := _entry_in(_exported_in(state), cable)
	var falls := (cables.cuts.has(cable) or cables.is_pulled(cable)) and cables.source.get_pieces(cable, state).is_empty()
	var numbers: Dictionary[String, PackedFloat32Array] = {}
	for entry: Array in given.rows:
		var own: PackedFloat32Array = numbers.get_or_add(entry[0], PackedFloat32Array())
		if cable < 0:
			own.append_array(_numbers_of(entry[1]))
		else:
			own.append_array(_fallen(entry[0], entry[1], cable) if falls else _unmoved(entry[1], cable))
	for chain: Chain in given.chains:
		var piece: Piece = cables.get_pieces(cable)[0]
		if piece.role == Role.HANG:
			chain.give = _give_at(cable, piece, piece.length / 2.0, Vector3.ZERO)
	var has_fallen_chain: bool = falls and not given.chains.is_empty()
	return {
		"numbers": numbers,
		"chains": _fallen_chains(given.chains[0], cable) if has_fallen_chain else given.chains,
	}


func _give_at(cable: int, piece: Piece, metres: float, at: Vector3) -> Vector2:
	var room := cables.get_room(cable, metres / piece.length) if piece.role == Role.HANG else LOOSE_ROOM
	return Vector2(piece.get_sway_weight(metres, at), 0.7 * room)


static func _jerk_at(piece: Piece, metres: float) -> float:
	var share := clampf(1.0 - (piece.length - metres) / minf(2.5, piece.length), 0.0, 1.0)
	return share * share if piece.role == Role.TAIL else 0.0


func _unmoved(row: Array, cable: int) -> PackedFloat32Array:
	var piece: Piece = cables.get_pieces(cable)[0]
	var place := _place_of(row)
	var along: float = row[Column.ALONG]
	# A stretch that was down already is dragged by its knot, and its models with it.
	if cables.is_pulled(cable):
		var seat := cables.get_seat(cable, along)
		place.origin = (seat[0] as Piece).get_point(seat[1], INF)
	var metres := along * piece.length if piece.points.is_empty() else place.origin.distance_to(piece.points[0])
	var is_lit: bool = row[Column.LIT] > 0 and not cables.unpowered.has(cable)
	var give := _give_at(cable, piece, metres, place.origin)
	return Copies.numbers_of(place, int(row[Column.PHASE]), row[Column.SWAY], row[Column.JERK], is_lit, give)


# It stays where it was along its cable, and tips over as that comes down.
func _fallen(path: String, row: Array, cable: int) -> PackedFloat32Array:
	var whole := Piece.new(cables.source.get_curve(cable, cables.get_uncut_state(cable)), Role.HANG).curve
	var along: float = row[Column.ALONG]
	var seat := cables.get_seat(cable, along)
	var piece: Piece = seat[0]
	var metres: float = seat[1]
	var start := piece.curve.at_length(along * piece.curve.length if piece.role == Role.LIE else metres)
	var rest := piece.get_point(metres, INF)
	var now := piece.get_point(metres, cables.motion.time)
	var way := piece.get_point(maxf(0.0, metres - 0.1), INF).direction_to(piece.get_point(metres + 0.1, INF))
	var size: float = row[Column.SIZE]
	# A stretch that fell with its knot may still be in the air.
	var is_held := piece.role == Role.LIE
	var beneath := cables.source.get_height_beneath(cable, rest if is_held else start)
	var height := rest.y - (beneath if is_held else maxf(beneath, piece.points[-1].y))
	var lean := acos(clampf(height / (1.25 * size), 0.0, 1.0))
	if absf(way.y) >= 0.7 or metres <= 0.0:
		lean = maxf(LEAST_LEAN, lean)
	elif not is_held:
		lean = PI / 2.0
	var angle := lean * clampf(1.0 - now.distance_to(rest) / maxf(start.distance_to(rest), 0.001), 0.0, 1.0)

	var run := (whole.to - whole.from) * Vector3(1.0, 0.0, 1.0)
	run = Vector3.RIGHT if run.is_zero_approx() else run.normalized()
	var tip := Basis(run if int(97.0 * along) % 2 == 1 else -run, angle)
	var hung := _place_of(row)
	var axes := tip * hung.basis
	var extent := _meshes[path].get_aabb().size
	var lift := pow(angle / (PI / 2.0), 8.0) * 0.5 * (absf(axes.x.y) * extent.x + absf(axes.z.y) * extent.z)
	var place := Transform3D(axes, now + tip * (hung.origin - whole.at_length(along * whole.length)) + Vector3.UP * lift)
	var give := _give_at(cable, piece, metres, now)
	var sway: float = give.x * cables.get_style(cable).sway
	var is_lit := not cables.unpowered.has(cable)
	return Copies.numbers_of(place, int(row[Column.PHASE]), sway, _jerk_at(piece, metres), is_lit, give)


func _fallen_chains(like: Chain, cable: int) -> Array[Chain]:
	var chains: Array[Chain] = []
	var sway: float = cables.get_style(cable).sway
	for piece: Piece in cables.get_pieces(cable):
		var points := piece.get_points(cables.motion.time)
		var motions := PackedVector2Array()
		var metres := 0.0
		for index in points.size():
			metres += points[maxi(0, index - 1)].distance_to(points[index])
			motions.append(Vector2(sway * piece.get_sway_weight(metres, points[index]), _jerk_at(piece, metres)))
		chains.append(Chain.new(like.entry))
		chains[-1].set_line(points, motions)
	return chains
