extends Camera3D
## The player. WASD moves, and a drag with any button looks round.

const SPEED = 6.0
const EYE_HEIGHT = 1.7
const THROW_SPEED = 16.0

## What live ends notice. It stands upright under the eye, and passes through walls.
var body := CharacterBody3D.new()


func _init() -> void:
	far = 600.0
	fov = 65.0
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.3
	capsule.height = EYE_HEIGHT
	var shape := CollisionShape3D.new()
	shape.shape = capsule
	shape.position.y = -EYE_HEIGHT / 2.0
	body.add_child(shape)
	body.top_level = true
	add_child(body)


func _process(delta: float) -> void:
	var way := Vector3(_held(KEY_D) - _held(KEY_A), 0, _held(KEY_S) - _held(KEY_W))
	translate(way * SPEED * delta)


func _physics_process(_delta: float) -> void:
	body.global_position = global_position


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion and motion.button_mask != 0:
		rotation.y -= motion.relative.x * 0.004
		rotation.x = clampf(rotation.x - motion.relative.y * 0.004, -1.5, 1.5)


## Stands a few steps from a point, and looks through it down the longest clear line.
func stand_near(point: Vector3, boxes: Array) -> void:
	var best := Vector3.FORWARD
	var longest := -1
	for turn in 24:
		var way := Vector3.FORWARD.rotated(Vector3.UP, turn * TAU / 24.0)
		var clear := 0
		while clear < 40 and not _is_blocked(point + way * (clear - 6.0), boxes):
			clear += 1
		# A view with nothing in it is no view: prefer one that ends on a building.
		if clear % 40 > longest:
			longest = clear % 40
			best = way
	look_at_from_position(point - best * 6.0 + Vector3.UP * EYE_HEIGHT, point + Vector3.UP * 2.8)


## Returns an iron ball that flies where the player looks. It is an ordinary body, and dents what it hits.
func make_thrown_ball() -> RigidBody3D:
	var sphere := SphereShape3D.new()
	sphere.radius = 0.25
	var shape := CollisionShape3D.new()
	shape.shape = sphere
	var mesh := SphereMesh.new()
	mesh.radius = sphere.radius
	mesh.height = 2.0 * sphere.radius
	var look := MeshInstance3D.new()
	look.mesh = mesh
	var ball := RigidBody3D.new()
	ball.add_child(shape)
	ball.add_child(look)
	ball.mass = 30.0
	ball.position = global_position - global_basis.z
	ball.linear_velocity = -global_basis.z * THROW_SPEED
	ball.add_collision_exception_with(body)
	get_tree().create_timer(10.0).timeout.connect(ball.queue_free)
	return ball


func _held(key: Key) -> float:
	return float(Input.is_physical_key_pressed(key))


func _is_blocked(point: Vector3, boxes: Array) -> bool:
	for box: Dictionary in boxes:
		var extent: Array = box["size"]
		var local := point + Vector3.UP * EYE_HEIGHT - Vector3(box.centre[0], box.centre[1], box.centre[2])
		local = 2.0 * local.rotated(Vector3.UP, -deg_to_rad(box.yaw)).abs()
		if local.x < extent[0] + 0.4 and local.y < extent[1] and local.z < extent[2] + 0.4:
			return true
	return false
