@tool
extends Node
## Tells its parent where the camera is, before each frame.

## Emitted with the camera's place in the parent's own coordinates.
signal seen_from(eye: Vector3)


# An editor at rest draws no frames, so there it follows those that are drawn.
func _enter_tree() -> void:
	if Engine.is_editor_hint():
		RenderingServer.frame_pre_draw.connect(_look_in_editor)


func _ready() -> void:
	set_process(not Engine.is_editor_hint())


func _exit_tree() -> void:
	if Engine.is_editor_hint():
		RenderingServer.frame_pre_draw.disconnect(_look_in_editor)


func _process(_delta: float) -> void:
	_look_from(get_viewport().get_camera_3d())


func _look_in_editor() -> void:
	var viewport: Viewport = Engine.get_singleton(&"EditorInterface").get_editor_viewport_3d(0)
	_look_from(viewport.get_camera_3d())


func _look_from(camera: Camera3D) -> void:
	if camera:
		seen_from.emit((get_parent() as Node3D).to_local(camera.global_position))
