extends Camera
# WASD moves, and a drag with any button looks round.

const SPEED = 6.0
const EYE_HEIGHT = 1.7


func _init():
	far = 600.0
	fov = 65.0


# Stands a few steps from a point, and looks through it down the longest clear line.
func stand_near(point, boxes):
	var best = Vector3.FORWARD
	var longest = -1
	for turn in range(24):
		var way = Vector3.FORWARD.rotated(Vector3.UP, turn * TAU / 24.0)
		var clear = 0
		while clear < 40 and not _is_blocked(point + way * (clear - 6.0), boxes):
			clear += 1
		# A view with nothing in it is no view: prefer one that ends on a building.
		if clear % 40 > longest:
			longest = clear % 40
			best = way
	look_at_from_position(point - best * 6.0 + Vector3.UP * EYE_HEIGHT, point + Vector3.UP * 2.8, Vector3.UP)


func _process(delta):
	var way = Vector3(_held(KEY_D) - _held(KEY_A), 0, _held(KEY_S) - _held(KEY_W))
	translate(way * SPEED * delta)


func _unhandled_input(event):
	if event is InputEventMouseMotion and event.button_mask != 0:
		rotation.y -= event.relative.x * 0.004
		rotation.x = clamp(rotation.x - event.relative.y * 0.004, -1.5, 1.5)


func _held(key):
	return 1.0 if Input.is_key_pressed(key) else 0.0


func _is_blocked(point, boxes):
	for box in boxes:
		var size = box["size"]
		var local = point + Vector3.UP * EYE_HEIGHT - Vector3(box["centre"][0], box["centre"][1], box["centre"][2])
		local = local.rotated(Vector3.UP, -box["yaw"] * PI / 180.0).abs()
		if 2.0 * local.x < size[0] + 0.4 and 2.0 * local.y < size[1] and 2.0 * local.z < size[2] + 0.4:
			return true
	return false
