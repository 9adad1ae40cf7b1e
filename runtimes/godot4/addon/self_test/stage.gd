extends SubViewport
## A small dark world of its own, in which the self-test takes pictures.

## Draws the shader's hashes as bits.
const HASH_SHADER = preload("hash.gdshader")
## The only layer that the camera sees.
const SEEN_LAYER = 1 << 19

var _camera := Camera3D.new()
var _bits := ColorRect.new()


func _init() -> void:
	size = Vector2i(256, 256)
	own_world_3d = true
	render_target_update_mode = UPDATE_ALWAYS
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	_camera.cull_mask = SEEN_LAYER
	add_child(_camera)
	var material := ShaderMaterial.new()
	material.shader = HASH_SHADER
	_bits.size = size
	_bits.material = material
	add_child(_bits)


## Covers the picture with the hashes, or uncovers it.
func show_hash(shown: bool) -> void:
	_bits.visible = shown


## Shows the cables alone, from so near that other live ends hardly count.
func look_at_end(cell: SpanwrightCell, end: Vector3) -> void:
	(cell.find_child("cables", true, false) as MeshInstance3D).layers = SEEN_LAYER
	cell.light_energy = 0.0
	_camera.far = 3.0
	_camera.look_at_from_position(end + Vector3(0, 0.4, 1.2), end + Vector3(0, 0.4, 0))


## Returns the next frame.
func picture() -> Image:
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	var image := get_texture().get_image()
	image.convert(Image.FORMAT_RGBA8)
	return image
