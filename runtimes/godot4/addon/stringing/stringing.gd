@tool
extends RefCounted
## Runs a stringer, at once or in the background, and makes the nodes that draw its result.

const Background = preload("../background.gd")
const BentPass = preload("../live/bent_pass.gd")
const DescriptionStringer = preload("description_stringer.gd")
const Kits = preload("../live/kits.gd")
const MarkerStringer = preload("scene/marker_stringer.gd")
const PoleMeshes = preload("scene/pole_meshes.gd")
const Steps = preload("steps.gd")
const Stringer = preload("stringer.gd")
const StrungDrawing = preload("look/strung_drawing.gd")

# Background work takes about this many milliseconds of a frame.
const _SLICE = 2.0

## The cables, or [code]null[/code] if they could not be strung.
var drawing: StrungDrawing
## The automatic poles, or [code]null[/code] if there are none.
var poles: Node3D

var _tree := Engine.get_main_loop() as SceneTree


## Strings a description.
func string_cell(description: Dictionary) -> void:
	var stringer := DescriptionStringer.new(description)
	stringer.steps.advance(INF)
	_draw(stringer)


## Strings a description on another thread.
func string_cell_async(description: Dictionary) -> void:
	var stringer := DescriptionStringer.new(description.duplicate(true))
	stringer.prepares_every_state = true
	await Background.run(stringer.steps.advance.bind(INF))
	await _draw_in_slices(stringer)


## Strings the markers under a node.
func string_markers(root: Node3D, options: Dictionary, collision_mask: int) -> void:
	var stringer := MarkerStringer.new(root, options, collision_mask)
	stringer.steps.advance(INF)
	_draw(stringer)


## Strings the markers under a node, a little in each physics frame. It stops if the node is freed.
func string_markers_async(root: Node3D, options: Dictionary, collision_mask: int) -> void:
	var stringer := MarkerStringer.new(root, options, collision_mask)
	# Some shapes, such as those of CSG nodes, are made only at the end of their first frame.
	await _tree.process_frame
	await _tree.physics_frame
	while is_instance_valid(root) and not stringer.steps.advance(_SLICE):
		await _tree.physics_frame
	if is_instance_valid(root) or stringer.problems.errors:
		await _draw_in_slices(stringer)
	if drawing and not is_instance_valid(root):
		drawing.free()
		drawing = null


func _draw(stringer: Stringer) -> void:
	if _is_sound(stringer):
		_build(stringer)
		drawing.dress()
		_add_poles(stringer)


func _draw_in_slices(stringer: Stringer) -> void:
	await _tree.process_frame
	if not _is_sound(stringer):
		return
	await BentPass.compile_async()
	await Kits.search_async(stringer.cables.styles)
	var steps := Steps.new()
	steps.once(stringer.tidy)
	steps.each(stringer.cables.styles, Kits.read_ahead)
	steps.once(_build.bind(stringer))
	steps.once(_add_poles.bind(stringer))
	await _work_through(steps)
	await drawing.find_art_async()
	drawing.dress()
	drawing.add_drawing_steps(steps)
	await _work_through(steps)


# The frame before it and the frame after it are left to its caller.
func _work_through(steps: Steps) -> void:
	await _tree.process_frame
	while not steps.advance(_SLICE):
		await _tree.process_frame
	await _tree.process_frame


func _is_sound(stringer: Stringer) -> bool:
	for warning in stringer.problems.warnings:
		push_warning("Spanwright: " + warning)
	if stringer.problems.errors:
		push_error("Spanwright: the cell cannot be strung.\n" + "\n".join(stringer.problems.errors))
	return stringer.problems.errors.is_empty()


func _build(stringer: Stringer) -> void:
	drawing = StrungDrawing.new()
	drawing.build(stringer.cables)


func _add_poles(stringer: Stringer) -> void:
	if stringer.poles:
		poles = PoleMeshes.create(stringer.poles, stringer.cables.origin)
