extends Viewport
# A small dark world of its own, in which the self-test takes pictures.

const HASH_SHADER = preload("hash.shader")

var _camera = Camera.new()
var _bits = ColorRect.new()


func _init():
	size = Vector2(256, 256)
	own_world = true
	render_target_update_mode = UPDATE_ALWAYS
	render_target_v_flip = true
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	add_child(_camera)
	_bits.rect_size = Vector2(256, 256)
	_bits.material = ShaderMaterial.new()
	_bits.material.shader = HASH_SHADER
	add_child(_bits)


func show_hash(shown):
	_bits.visible = shown


# Shows the cables alone, from so near that other live ends hardly count.
func look_at_end(cell, end):
	for node in cell.find_node("cables", true, false).get_parent().get_children():
		if node.name != "cables" and not node is Light:
			node.hide()
	cell.light_energy = 0.0
	_camera.far = 3.0
	_camera.look_at_from_position(end + Vector3(0, 0.4, 1.2), end + Vector3(0, 0.4, 0), Vector3.UP)


func picture():
	yield(get_tree(), "idle_frame")
	yield(VisualServer, "frame_post_draw")
	var image = get_texture().get_data()
	image.convert(Image.FORMAT_RGBA8)
	image.lock()
	return image
