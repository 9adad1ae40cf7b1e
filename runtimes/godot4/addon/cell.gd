@tool
@icon("icon.svg")
class_name SpanwrightCell
extends Node3D
## Draws one cell that Spanwright exported: its cables, its wires and its harbour.
##
## Drag a cell's [code].glb[/code] into a scene, or onto [member cell]. Its [code].cell.json[/code]
## must lie beside it. At the world's origin, the cables are where they are in Spanwright.
## [codeblock]
## func _ready() -> void:
##     $Street.body_shocked.connect(_on_shocked)
##     $Street.state = "broken"
## [/codeblock]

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

## What [method get_winch] gives.
const Winch = preload("harbour/winch.gd")
const Baked = preload("baked.gd")
const CableSet = preload("live/cable_set.gd")
const CellFile = preload("cell_file.gd")
const Constants = preload("constants.gd")
const Drawing = preload("drawing.gd")
const EditorLink = preload("editor_link.gd")
const InPlay = preload("live/in_play.gd")
const LightBudget = preload("light_budget.gd")
const LiveDrawing = preload("live/live.gd")
const LiveEnds = preload("live_ends.gd")
const Play = preload("play.gd")
const Stringing = preload("stringing/stringing.gd")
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

@export_group("Clock")
## While true, [member play_time] advances by itself, unless the scene tree is paused.
@export var playing: bool = true:
	set = set_playing
## The play clock. The same time gives the same picture.
@export_range(0.0, 60.0, 0.001, "or_greater", "suffix:s") var play_time: float = 0.0:
	set = set_play_time

@export_group("Look")
## Sparks trickle, and their lights burn steadily.
@export var reduced_flashing: bool = false:
	set = set_reduced_flashing
## The distance from the camera at which cables begin to fade out. At 0 none are drawn.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:m") var draw_distance: float = 180.0:
	set = set_draw_distance
## The distance from the camera at which live cables lose their hangers and sides.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:m") var detail_distance: float = 70.0:
	set = set_detail_distance
## The energy of a live end's light at its brightest.
@export_range(0.0, 16.0, 0.001, "or_greater") var light_energy: float = 4.0:
	set = set_light_energy
## How many more lights the cell may have, for the glowing cables nearest to the camera. Raise it at night.
@export_range(0, 16) var glow_lights: int = 0:
	set = set_glow_lights

@export_group("Physics")
## How near a body must come to a live end for [signal body_entered_reach].
@export_range(0.05, 10.0, 0.01, "or_greater", "suffix:m") var reach: float = 1.0:
	set = set_reach
## The layers of the bodies that live ends notice.
@export_flags_3d_physics var reach_mask: int = 1:
	set = set_reach_mask
## The layers of the bodies that cut cables come to rest on. With none, they rest on what the export knows.
@export_flags_3d_physics var floor_mask: int = 1
## The layers of the buildings that float or dent. With none, they do not collide.
@export_flags_3d_physics var prop_layer: int = 1:
	set = set_prop_layer

## The path of the [code].glb[/code] whose root this node is. The importer sets it.
@export_storage var imported_from: String = ""

## The contents of the [code].cell.json[/code]. It is empty while no cell is loaded.
var data: Dictionary:
	get:
		return _get_drawing().data
	set(value):
		_get_drawing().data = value

var _drawing: Drawing
var _cable_set: CableSet
var _in_play: InPlay
var _play := Play.new()
var _live_ends := LiveEnds.new(self)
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
	if made.data.is_empty():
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


## Shares so many lights between all cells, and gives them to the live ends that are nearest to the
## camera. With -1, as at first, each cell has two of its own.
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


## Returns each end that sparks now: its [code]cable[/code] id, its global [code]position[/code],
## whether it has a [code]light[/code], and whether it is in a [code]burst[/code] at this play time.
## There are none without power.
func get_live_ends() -> Array:
	_get_drawing()
	return _live_ends.describe(_play)


## Returns those of [method get_live_ends] that are within [param radius] of a global point, nearest first.
func get_live_ends_near(point: Vector3, radius: float) -> Array:
	var gap := func(end: Dictionary) -> float: return point.distance_to(end.position)
	var near := get_live_ends().filter(func(end: Dictionary) -> bool: return gap.call(end) <= radius)
	near.sort_custom(func(p: Dictionary, q: Dictionary) -> bool: return gap.call(p) < gap.call(q))
	return near


## Returns the ids of a live cell's cables. A baked cell has none.
func get_cable_ids() -> Array:
	return Array(_live().cables.source.ids)


## Returns "whole", "parted" or "lying".
func get_form(id: String) -> String:
	return _live().get_form(_live().find(id))


## Returns a cable's pieces as they are now, without sway. Each has a [code]role[/code], which is
## "hang", "tail", "stub", "lie" or "hug", and global [code]points[/code].
func get_pieces(id: String) -> Array:
	return _live().get_pieces(_live().find(id))


## Returns the global point at which a cable is drawn, from 0 to 1 along it, with sway, wind and blasts.
func get_cable_point(id: String, along: float) -> Vector3:
	return _live().get_point(_live().find(id), along)


## Returns the first cable within [param radius] of the line between two global points: its
## [code]cable[/code] id, the share [code]along[/code] it, the global [code]position[/code] and the
## [code]distance[/code]. It is empty if there is none.
func intersect_ray(from: Vector3, to: Vector3, radius: float = 0.05) -> Dictionary:
	var hits := _live().get_hits(from, to, radius)
	return hits[0] if hits else {}


## Returns the cables that a sphere touches, nearest first, each as [method intersect_ray] does.
func intersect_sphere(centre: Vector3, radius: float) -> Array:
	return _live().get_hits(centre, centre, radius)


## Cuts a cable from 0 to 1 along it. Its halves swing down, and the longer one is live. It stays
## cut through changes of state. Returns false if it was cut already.
func cut(id: String, along: float = 0.5) -> bool:
	return _live().cut(_live().find(id), along)


## Undoes [method cut].
func mend(id: String) -> void:
	_live().mend([_live().find(id)])


## Returns whether a cable has been cut.
func is_cut(id: String) -> bool:
	return _live().cables.cuts.has(_live().find(id))


## Gives one cable a state of its own. With "" it follows the cell's again.
func set_cable_state(id: String, cable_state: String) -> void:
	_live().set_state([_live().find(id)], cable_state)


## Returns the state that a cable is in.
func get_cable_state(id: String) -> String:
	return Constants.STATES[_live().cables.get_state(_live().find(id))]


## Switches one cable. Without power it does not spark, pulse or glow.
func set_cable_powered(id: String, on: bool) -> void:
	_live().set_powered([_live().find(id)], on)


## Returns whether a cable's own switch is on.
func is_cable_powered(id: String) -> bool:
	return not _live().cables.unpowered.has(_live().find(id))


## Cuts each cable that a sphere touches, where it is nearest to the centre. Returns their ids.
func cut_within(centre: Vector3, radius: float) -> Array:
	return _live().cut_within(centre, radius)


## Mends the cut cables that are in a sphere, or would be if they were whole. Returns their ids.
func mend_within(centre: Vector3, radius: float) -> Array:
	return _live().mend(_live().find_cut_within(centre, radius))


## Calls [method set_cable_state] for each cable that a sphere touches. Returns their ids.
func set_state_within(centre: Vector3, radius: float, cable_state: String) -> Array:
	return _live().set_state(_live().find_within(centre, radius), cable_state)


## Calls [method set_cable_powered] for each cable that a sphere touches. Returns their ids.
func set_powered_within(centre: Vector3, radius: float, on: bool) -> Array:
	return _live().set_powered(_live().find_within(centre, radius), on)


## Swings the cables near a global point by up to [param strength] metres. They settle in four seconds.
func blast(centre: Vector3, radius: float, strength: float = 1.0) -> void:
	_live().blast(centre, radius, strength)


## Returns the state, the wires' switches and all that has been done to single cables, as data that
## [method JSON.stringify] keeps whole.
func save() -> Dictionary:
	return _live().save()


## Puts back what [method save] returned, at once and with nothing falling.
func restore(saved: Dictionary) -> void:
	_live().restore(saved)


## Returns the ids of the hand-placed wires.
func get_wire_ids() -> Array:
	return _get_drawing().wires.switches.keys()


## Switches a wire. One that is on carries pulses of light, while the cell has power.
func set_wire_on(id: String, on: bool) -> void:
	if _has("wire", id, get_wire_ids()):
		_drawing.wires.switches[id] = on
		_show()


## Returns whether a wire is switched on.
func is_wire_on(id: String) -> bool:
	return _has("wire", id, get_wire_ids()) and _drawing.wires.switches[id]


## Returns the water's height at this play time, or [code]null[/code] where there is no sea.
## All three numbers are in the cell's own coordinates. See also [method get_global_sea_height].
func get_sea_height(x: float, z: float) -> Variant:
	return _get_drawing().harbour.height_at(x, z, play_time)


## As [method get_sea_height], but all three numbers are global.
func get_global_sea_height(x: float, z: float) -> Variant:
	var placed := global_transform if is_inside_tree() else transform
	var point := placed.affine_inverse() * Vector3(x, placed.origin.y, z)
	var height: Variant = get_sea_height(point.x, point.z)
	if height == null:
		return null
	point.y = height
	return (placed * point).y


## Returns the ids of the winches.
func get_winch_ids() -> Array:
	return _get_drawing().harbour.winches.keys()


## Returns a winch. Set its [code]run[/code] to 1 to pay out, -1 to haul in and 0 to hold.
## Its [code]body[/code] is the load.
func get_winch(id: String) -> Winch:
	return _drawing.harbour.winches[id] if _has("winch", id, get_winch_ids()) else null


## Returns the ids of the buildings that can be dented.
func get_dentable_ids() -> Array:
	return _get_drawing().harbour.dents.keys()


## Dents a building, as a [RigidBody3D] that hits it does by itself. [param at] and
## [param normal], which points out of the surface, are global: pass what a ray cast gives.
## [param strength] is the depth, as a share of the building's deepest dent.
func dent(building: String, at: Vector3, normal: Vector3, strength: float = 1.0) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dent(at, normal, strength, building)


## Takes out the dents that play has made in a building.
func remove_dents(building: String) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dents[building].remove_all()


## Reads the cell's files again. The editor does so by itself after each export.
func reload() -> void:
	var path := cell.resource_path if cell else imported_from
	# The inspector stores a file by its uid.
	if not live_file.is_empty():
		path = ResourceUID.get_id_path(ResourceUID.text_to_id(live_file)) if live_file.begins_with("uid://") else live_file
	_editor_link.follow(path)
	if _cable_set or not live_file.is_empty():
		var live := LiveDrawing.new()
		if _cable_set:
			live.build(_cable_set)
		else:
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


## Sets [member playing].
func set_playing(value: bool) -> void:
	playing = value
	_play.playing = value
	_show()


## Sets [member play_time].
func set_play_time(value: float) -> void:
	var last_step := _play.step
	play_time = value if value > 0.0 else 0.0
	_play.time = play_time
	_show()
	if is_inside_tree():
		_live_ends.announce_bursts(last_step, _play)


## Sets [member reduced_flashing].
func set_reduced_flashing(value: bool) -> void:
	reduced_flashing = value
	_play.calm = value
	_show()


## Sets [member draw_distance].
func set_draw_distance(value: float) -> void:
	draw_distance = maxf(value, 0.0)
	_play.draw_distance = draw_distance
	_show()


## Sets [member detail_distance].
func set_detail_distance(value: float) -> void:
	detail_distance = maxf(value, 0.0)
	_play.detail_distance = detail_distance
	_show()


## Sets [member light_energy].
func set_light_energy(value: float) -> void:
	light_energy = value
	_play.light_energy = value
	_show()


## Sets [member glow_lights].
func set_glow_lights(value: int) -> void:
	glow_lights = clampi(value, 0, Constants.MOST_GLOW_LIGHTS)
	_play.glow_lights = glow_lights
	_show()


## Sets [member reach].
func set_reach(value: float) -> void:
	reach = maxf(value, 0.01)
	_play.reach = reach


## Sets [member reach_mask].
func set_reach_mask(value: int) -> void:
	reach_mask = value
	_play.reach_mask = value


## Sets [member prop_layer].
func set_prop_layer(value: int) -> void:
	prop_layer = value
	_play.prop_layer = value
	_show()


# The root of an imported scene gets its children after its properties, so it loads when needed.
func _get_drawing() -> Drawing:
	if _drawing == null:
		reload()
	return _drawing


func _live() -> InPlay:
	_get_drawing()
	return _in_play


func _on_landed(cable: String, at: Vector3) -> void:
	cable_landed.emit(cable, to_global(at) if is_inside_tree() else transform * at)


static func _from_stringing(stringing: Stringing, parent: Node = null, mask: int = 1) -> SpanwrightCell:
	if stringing.drawing == null:
		return null
	var made := SpanwrightCell.new()
	made.floor_mask = mask
	made._cable_set = stringing.drawing.cables.source
	made._set_live_drawing(stringing.drawing)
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
	for problem in drawing.problems:
		push_error("Spanwright: " + problem)
	update_configuration_warnings()
	_show_state()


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


func _show() -> void:
	if _drawing and not _play.state.is_empty():
		_drawing.show_play(_play)


# This runs before each frame is drawn, since a camera may move while the game is paused.
func _follow_viewport() -> void:
	if _taa_watch.update(self, _play):
		_show()


func _has(noun: String, id: String, ids: Array) -> bool:
	if not ids.has(id):
		push_error('Spanwright: the cell has no %s "%s". It has %s.' % [noun, id, ids])
	return ids.has(id)
