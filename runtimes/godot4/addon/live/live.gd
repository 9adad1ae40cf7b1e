@tool
extends "../drawing.gd"
## A cell whose cables the game draws, and can change one by one.

## Emitted when the live end of a cut cable has come down. [param at] is in the cell's coordinates.
signal landed(cable: String, at: Vector3)

const BentCables = preload("bent_cables.gd")
const BentTables = preload("bent_tables.gd")
const CablePlay = preload("cable_play.gd")
const CableSet = preload("cable_set.gd")
const Constants = preload("../constants.gd")
const FileSet = preload("file_set.gd")
const Kit = preload("kit.gd")
const Kits = preload("kits.gd")
const Lights = preload("../lights.gd")
const LiveArt = preload("live_art.gd")
const ModelFile = preload("model_file.gd")
const Paint = preload("../paint.gd")
const Piece = preload("piece.gd")
const World = preload("../world.gd")

## The cables as the game has left them. Call [method redraw] after changing any.
var cables := CablePlay.new(CableSet.new())

var _tables: BentTables
var _kits: Array[Kit] = []
var _arts: Array[LiveArt] = []
var _bent := BentCables.new()
var _lights := Lights.new()
var _play: Play
var _ends: Dictionary[int, Dictionary] = {}
var _listed: Array = []
var _lit: Array = []
# For each cable that is falling, the play time at which its live end lands.
var _falling: Dictionary[int, float] = {}


func _init() -> void:
	super()
	_bent.name = "cables"
	add_child(_bent)


## Draws the cables in a [code].live.json[/code], and the wires, harbour and buildings beside it.
func build_from_file(path: String) -> void:
	var source := FileSet.new()
	source.read(path, problems)
	build(source)
	var model: Node = ModelFile.read(path.get_base_dir().path_join(data.model), problems) if data.has("model") else Node3D.new()
	add_child(model)
	if not data.is_empty():
		for wire: Dictionary in data.wires if problems.is_empty() else []:
			if not model.has_node(str(wire.node)):
				problems.append('%s: %s lacks the wire "%s". Export them again.' % [path, data.get("model"), wire.id])
		wires.build(model, data)
		Paint.use_vertex_colors(model)
		harbour.build(model, data)
	if data.has("art"):
		_add_art(LiveArt.new(), model, data, path)


## Draws these cables.
func build(source: CableSet) -> void:
	var kits: Array[Kit] = []
	for index in source.styles.size():
		var paths := source.kit_paths
		var row := source.styles[index]
		kits.append(Kits.of_style(str(row.get("id")), paths[index], problems) if paths else Kits.for_row(row, problems))
	if kits.is_empty() or kits.any(func(kit: Kit) -> bool: return kit == null):
		return
	_kits = kits
	data = source.data
	cables = CablePlay.new(source)
	for kit in kits:
		cables.styles.append(kit.style)
	_tables = BentTables.new(source, kits)
	_bent.position = source.origin
	_bent.build(kits)
	for index in kits.size():
		if kits[index].near_brackets:
			_add_near_brackets(kits[index].near_brackets, source.get_brackets_of(index), source.origin)
	_lights.build(self)


## Draws the cell as [param play] has it.
func show_play(play: Play) -> void:
	super(play)
	if _tables == null:
		return
	_play = play
	cables.motion.time = play.time
	var placed := global_basis if is_inside_tree() else Basis.IDENTITY
	var wind := placed.inverse() * World.wind
	cables.motion.wind = Vector4(wind.x, wind.y, wind.z, World.gusts)
	var state := Constants.STATES.find(play.state)
	if state != cables.state:
		cables.state = state
		_draw_all()
	var have_landed := _follow_falling(_falling.keys())
	for cable in have_landed:
		_falling.erase(cable)
	_bent.show_play(play, cables.motion)
	for art in _arts:
		art.show_play(play)
	_lights.show_play(play, _lit)
	for cable in have_landed:
		# A listener may have mended it.
		if cables.cuts.has(cable):
			landed.emit(cables.source.ids[cable], cables.source.origin + cables.get_pieces(cable)[0].points[-1])


## Returns the ends that spark.
func get_live_ends(_state: String) -> Array:
	return _listed


## Shows what has been done to [member cables].
func redraw() -> void:
	if _play == null:
		return
	for art in _arts:
		art.touch(cables.stale.keys())
		art.show_play(_play)
	var begun := []
	for cable in cables.stale:
		var cut: Dictionary = cables.cuts.get(cable, {})
		if cut.get("at", Piece.LONG_AGO) == Piece.LONG_AGO:
			_falling.erase(cable)
		elif not cut.has("is_drawn"):
			cut.is_drawn = true
			_falling[cable] = cut.at + cables.get_pieces(cable)[0].get_landing_age()
		if _falling.has(cable):
			begun.append(cable)
	if _tables.is_wasteful():
		_draw_all()
		live_ends_changed.emit()
	elif not cables.stale.is_empty():
		_draw_stale()
	_follow_falling(begun)
	_bent.show_play(_play, cables.motion)
	_lights.show_play(_play, _lit)


func _add_art(art: LiveArt, model: Node, described: Dictionary, path: String) -> void:
	art.cables = cables
	_arts.append(art)
	if not art.build(model, described, self, _set_cable_uniform):
		problems.append("%s lacks some of its models. Export the cell again." % path)


func _set_cable_uniform(style: String, key: StringName, value: Variant) -> void:
	for index in cables.styles.size():
		if cables.styles[index].id == style:
			_bent.set_style_uniform(index, key, value)


func _draw_all() -> void:
	_tables.clear()
	_ends.clear()
	for cable in cables.source.ids.size():
		_draw_cable(cable)
	_finish_drawing()


func _finish_drawing() -> void:
	cables.stale.clear()
	_bent.show_tables(_tables)
	_list_ends()
	# A kit is unpacked while the cables are laid out, so only now is it known to be whole.
	for kit in _kits:
		if not is_damaged and kit.get_texture() == null:
			problems.append('%s: its table "texels" is damaged. Export it again.' % kit.file_path)
			is_damaged = true


# A cut only adds an end, so its time does not grow with the ends that there are.
func _draw_stale() -> void:
	var added := []
	var has_lost_any := false
	for cable in cables.stale:
		_tables.remove(cable)
		has_lost_any = _ends.erase(cable) or has_lost_any
		_draw_cable(cable)
		if _ends.has(cable):
			added.append(_ends[cable])
	cables.stale.clear()
	_bent.show_tables(_tables)
	if has_lost_any:
		_list_ends()
		live_ends_changed.emit()
	elif added:
		_listed.append_array(added)
		_choose_lights(_lit + added)
		live_ends_added.emit()


func _draw_cable(cable: int) -> void:
	var source := cables.source
	var powered := not cables.unpowered.has(cable)
	if cables.cuts.has(cable) or (source.knots and cables.is_pulled(cable)):
		_draw_moved(cable, powered)
		return
	var state: int = cables.states.get(cable, cables.state)
	var ends := source.get_curve(cable, state)
	var lines := source.get_lines(cable, state)
	if lines.is_empty():
		_tables.add_hanging(cable, ends, powered, source.ties.get(4 * cable + state, Vector2.ZERO))
	for laid: Array in lines:
		var line: PackedVector4Array = laid[1]
		_tables.add_line(cable, ends, laid[0], line, powered, Vector2(Piece.LONG_AGO, 0.0))
		if laid[0] == CableSet.Role.TAIL and powered:
			_add_end(cable, Vector3(line[-1].x, line[-1].y, line[-1].z), source.get_light_rank(cable, state))


func _draw_moved(cable: int, powered: bool) -> void:
	var state := cables.get_uncut_state(cable)
	var ends := cables.source.get_curve(cable, state)
	for piece: Piece in cables.get_pieces(cable):
		var fall := Vector2(piece.cut_at, piece.get_landing_age())
		_tables.add_line(cable, ends, piece.role, CableSet.line_of(piece.points), powered, fall)
		if piece.role == CableSet.Role.TAIL and powered:
			var rank := cables.source.get_light_rank(cable, state)
			_add_end(cable, piece.points[-1], -1.0 - cables.cuts[cable].get("number", 0) if cables.cuts.has(cable) else rank)


func _add_end(cable: int, tip: Vector3, rank: float) -> void:
	var source := cables.source
	var at := source.origin + tip
	_ends[cable] = {"cable": source.ids[cable], "at": [at.x, at.y, at.z], "phase": source.looks[cable] >> 16, "light": false, "rank": rank}


func _list_ends() -> void:
	_listed = _ends.values()
	_choose_lights(_listed)


# The cell's own lights go to the latest cuts, and then to the editor's choice.
func _choose_lights(ends: Array) -> void:
	var ranks := PackedVector2Array()
	for end: Dictionary in ends:
		end.light = false
		ranks.append(Vector2(end.rank, ranks.size()))
	ranks.sort()
	_lit = []
	for ranked in ranks.slice(0, Constants.MOST_LIGHTS):
		_lit.append(ends[int(ranked.y)])
		_lit[-1].light = true


# The shader moves the cables. Only the ends that spark are followed here.
func _follow_falling(falling: Array) -> PackedInt32Array:
	var have_landed := PackedInt32Array()
	for cable: int in falling:
		var tail: Piece = cables.get_pieces(cable)[0]
		if _play.time >= _falling[cable] or _play.time < tail.cut_at:
			have_landed.append(cable)
		if _ends.has(cable):
			var at := cables.source.origin + tail.get_point(tail.length, _play.time)
			_ends[cable].at = [at.x, at.y, at.z]
			live_end_moved.emit(_ends[cable].cable, at)
	return have_landed
