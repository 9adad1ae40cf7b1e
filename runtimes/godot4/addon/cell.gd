@tool
@icon("icon.svg")
class_name SpanwrightCell
extends "cell/cables_in_play.gd"
## Draws one cell that Spanwright exported: its cables, its wires and its harbour.
##
## Drag a cell's [code].glb[/code] into a scene, or onto [member cell]. Its [code].cell.json[/code]
## must lie beside it. At the world's origin, the cables are where they are in Spanwright.
## [codeblock]
## func _ready() -> void:
##     $Street.body_shocked.connect(_on_shocked)
##     $Street.state = "broken"
## [/codeblock]
## The scripts that it inherits from hold its settings, its wires and harbour, and its single cables.

## Emitted when the cables are drawn in another state. [param shown_state] is never "exported".
signal state_changed(shown_state: String)
## Emitted for each burst of sparks, up to 20 times a second for each live end.
## [param at] is global. There are no bursts with [member reduced_flashing].
@warning_ignore("unused_signal")
signal live_end_burst(cable: String, at: Vector3)
## Emitted when a moving body comes within [member reach] of a live end.
@warning_ignore("unused_signal")
signal body_entered_reach(body: Node3D, cable: String)
## Emitted when that body leaves, or the end goes dead.
@warning_ignore("unused_signal")
signal body_exited_reach(body: Node3D, cable: String)
## Emitted at each burst for each body in reach: 9 times a second, on average. It keeps that
## rhythm with [member reduced_flashing], so that the setting does not change how the game plays.
@warning_ignore("unused_signal")
signal body_shocked(body: Node3D, cable: String)
## Emitted when a building is dented. [param at] is global, and [param strength] is from 0 to 1.
signal dented(building: String, at: Vector3, strength: float)
## Emitted when the live end of a cut cable has come down. [param at] is global.
signal cable_landed(cable: String, at: Vector3)

const Baked = preload("baked.gd")
const CellFile = preload("cell_file.gd")
const EditorLink = preload("editor_link.gd")
const LightBudget = preload("light_budget.gd")
const LiveDrawing = preload("live/live.gd")
const Saved = preload("live/saved.gd")
const Stringing = preload("stringing/stringing.gd")
const Strung = preload("stringing/strung.gd")
const TaaWatch = preload("taa_watch.gd")
const World = preload("world.gd")

## The imported [code].glb[/code]. One that was dragged into the scene needs none.
@export var cell: PackedScene:
	set = set_cell
## A live cell's [code].live.json[/code], in place of [member cell]. Its cables can be cut one by one.
@export_file("*.json") var live_file: String = "":
	set = set_live_file
## How the cables hang. "exported" is the state that the designer chose.
@export_enum("exported", "taut", "slack", "broken", "fallen") var state: String = "exported":
	set = set_state
## Without power nothing sparks, pulses or glows.
@export var powered: bool = true:
	set = set_powered

## The path of the [code].glb[/code] whose root this node is. The importer sets it.
@export_storage var imported_from: String = ""

# These two are stored only so that duplicate() hands them on, and so must come last.
@export_storage var _strung: Strung:
	set(value):
		_strung = value
		if value:
			reload()
@warning_ignore("unused_private_class_variable")
@export_storage var _changes: Dictionary:
	get:
		return Saved.write(_in_play.cables) if _in_play else {}
	set(value):
		if value:
			_live().restore_cables(value)

var _taa_watch := TaaWatch.new()
var _editor_link := EditorLink.new(reload)


## Returns a cell from a [code].live.json[/code] or a baked [code].glb[/code], to add to a scene.
## If the file cannot be used, it reports why and returns [code]null[/code].
static func load_cell(path: String) -> SpanwrightCell:
	var made := SpanwrightCell.new()
	var model := path.trim_suffix(CellFile.ENDING).trim_suffix(".glb") + ".glb"
	if path.ends_with(".json") and not path.ends_with(CellFile.ENDING):
		made.live_file = path
	elif ResourceLoader.exists(model):
		made.cell = load(model)
	else:
		push_error("Spanwright: %s is neither a .live.json nor an imported .glb." % path)
	if made.data.is_empty() or made._get_drawing().is_damaged:
		made.free()
		return null
	return made


## Strings a live cell, with the cables that Spanwright would give it. [param description] has
## [code]recipes[/code], a [code]cell[/code] and [code]styles[/code], as in a project's files.
## Automatic poles are drawn by a child named "Poles".
## If it cannot be strung, it reports why and returns [code]null[/code].
static func string_cell(description: Dictionary) -> SpanwrightCell:
	var stringing := Stringing.new()
	stringing.string_cell(description)
	return _from_stringing(stringing)


## As [method string_cell], but in the background. Call it with [code]await[/code].
static func string_cell_async(description: Dictionary) -> SpanwrightCell:
	var stringing := Stringing.new()
	await stringing.string_cell_async(description)
	return _from_stringing(stringing)


## Strings the nodes under [param root] whose names begin with [code]fixing_wallTop[/code],
## [code]fixing_service[/code] or [code]fixing_insulator[/code], clear of the static bodies on the
## layers of [param mask], and adds the cell to [param root]. A marker's parent is its building.
## [param options] are keys of a cell, such as [code]style[/code], [code]mess[/code] and
## [code]seed[/code]. If they cannot be strung, it reports why and returns [code]null[/code].
static func string_markers(root: Node3D, options: Dictionary = {}, mask: int = 1) -> SpanwrightCell:
	var stringing := Stringing.new()
	stringing.string_markers(root, options, mask)
	return _from_stringing(stringing, root, mask)


## As [method string_markers], but in the background. Call it with [code]await[/code], and leave the
## level still until it is done. It returns [code]null[/code] if [param root] is freed meanwhile.
static func string_markers_async(root: Node3D, options: Dictionary = {}, mask: int = 1) -> SpanwrightCell:
	var stringing := Stringing.new()
	await stringing.string_markers_async(root, options, mask)
	return _from_stringing(stringing, root, mask) if stringing.drawing else null


## Blows on the cables of all live cells. [param strength] is the metres by which it pushes the
## middle of a cable: 0.1 is a breeze, and 1 a gale. [param gusts] is how much that varies, from 0 to 1.
static func set_wind(direction: Vector3, strength: float, gusts: float = 0.5) -> void:
	World.wind = direction.normalized() * strength
	World.gusts = gusts
	World.show_all()


## Shares so many lights between all cells, and gives them to the live ends and glows that are
## nearest to the camera. With -1, as at first, each cell has two of its own.
static func set_light_budget(lights: int) -> void:
	World.light_budget = lights
	LightBudget.start(LightBudget.new())
	World.show_all()


# Unlike _ready(), this also runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(World.GROUP)
			_live_ends.watch(_play)
			_get_drawing()
			_show()
			if not Engine.is_editor_hint():
				RenderingServer.frame_pre_draw.connect(_follow_viewport)
		NOTIFICATION_EXIT_TREE:
			_live_ends.watch(null)
			if not Engine.is_editor_hint():
				RenderingServer.frame_pre_draw.disconnect(_follow_viewport)
		NOTIFICATION_READY:
			# Anything that changed each frame would keep the editor redrawing.
			if Engine.is_editor_hint():
				set_process(false)
			else:
				set_physics_process(true)
			# After an import the editor makes a new instance, and then gives it the old one's materials.
			if Engine.is_editor_hint() and not imported_from.is_empty():
				reload.call_deferred()
		NOTIFICATION_PHYSICS_PROCESS:
			_live_ends.watch_reach(_play)


func _process(delta: float) -> void:
	if playing and not Engine.is_editor_hint():
		play_time += delta


func _validate_property(property: Dictionary) -> void:
	if property.name == "cell" and not imported_from.is_empty():
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _get_drawing().problems.duplicate()
	if data.is_empty() and warnings.is_empty():
		warnings.append("Drag a .glb that Spanwright exported onto the Cell property, or choose a Live File.")
	if not EditorLink.is_plugin_enabled():
		warnings.append(
			"Enable Spanwright in Project Settings > Plugins, or exported games may lack this cell."
		)
	return warnings


## Returns the state that is drawn, which is never "exported" once a cell is loaded.
func get_shown_state() -> String:
	return data.get("state", state) if state == "exported" else state


## Reads the cell's files again. The editor does so by itself after each export.
func reload() -> void:
	var path := cell.resource_path if cell else imported_from
	# The inspector stores a file by its uid.
	if not live_file.is_empty():
		path = ResourceUID.get_id_path(ResourceUID.text_to_id(live_file)) if live_file.begins_with("uid://") else live_file
	_editor_link.follow(path)
	if _strung and _strung.cables:
		_set_live_drawing(_strung.take_drawing())
	elif not live_file.is_empty():
		var live := LiveDrawing.new()
		live.build_from_file(path)
		_set_live_drawing(live)
	elif cell:
		_set_drawing(Baked.from_scene(cell))
	elif path.is_empty():
		_set_drawing(Drawing.new())
	else:
		_set_drawing(Baked.from_nodes(self, path))


## Sets [member cell].
func set_cell(value: PackedScene) -> void:
	cell = value
	reload()


## Sets [member live_file].
func set_live_file(value: String) -> void:
	live_file = value
	reload()


## Sets [member state].
func set_state(value: String) -> void:
	if value != "exported" and not Constants.STATES.has(value):
		push_error('Spanwright: there is no state "%s". The states are %s.' % [value, Constants.STATES])
		return
	state = value
	_show_state()


## Sets [member powered].
func set_powered(value: bool) -> void:
	powered = value
	_play.powered = value
	_show()


func _on_landed(cable: String, at: Vector3) -> void:
	cable_landed.emit(cable, to_global(at) if is_inside_tree() else transform * at)


static func _from_stringing(stringing: Stringing, parent: Node = null, mask: int = 1) -> SpanwrightCell:
	if stringing.drawing == null:
		return null
	var made := SpanwrightCell.new()
	made.floor_mask = mask
	made._strung = Strung.new(stringing.drawing)
	if stringing.poles:
		made.add_child(stringing.poles)
	if parent:
		parent.add_child(made)
	return made


func _set_live_drawing(live: LiveDrawing) -> void:
	live.landed.connect(_on_landed)
	_set_drawing(live)


func _set_drawing(drawing: Drawing) -> void:
	if is_instance_valid(_drawing) and _drawing.get_parent() == self:
		remove_child(_drawing)
		_drawing.queue_free()
	_drawing = drawing
	_in_play = InPlay.new(self, drawing as LiveDrawing)
	drawing.name = "Drawing"
	drawing.live_ends_changed.connect(_take_live_ends)
	drawing.live_ends_added.connect(_live_ends.take_added)
	drawing.live_end_moved.connect(_live_ends.move)
	drawing.harbour.dented.connect(dented.emit)
	# An internal child is neither saved with the scene nor copied by duplicate().
	add_child(drawing, false, INTERNAL_MODE_FRONT)
	_show_state()
	for problem in drawing.problems:
		push_error("Spanwright: " + problem)
	update_configuration_warnings()


func _show_state() -> void:
	if _drawing == null:
		return
	var before := _play.state
	_play.state = get_shown_state() if not data.is_empty() else ""
	_show()
	_take_live_ends()
	if _play.state != before and not before.is_empty() and not _play.state.is_empty():
		state_changed.emit(_play.state)


func _take_live_ends() -> void:
	_live_ends.set_ends(_drawing.get_live_ends(_play.state))


# This runs before each frame is drawn, since a camera may move while the game is paused.
func _follow_viewport() -> void:
	if _taa_watch.update(self, _play):
		_show()
