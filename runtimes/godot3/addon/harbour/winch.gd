tool
extends Spatial
# A rope that is one spring and only pulls, with a rigid body as its load. This node is the top of the rope.

const Rope = preload("rope.gd")
const GRAVITY = 9.81
# The share of its speed and of its spin that the load loses in a second.
const DRAG = 0.05
const SPIN_DRAG = 2.0

# 1 pays out, -1 hauls in and 0 holds. It goes back to 0 at a limit.
var run = 0
var length
var mass
var stiffness
var damping
var tension = 0.0
# The load. It collides with the game's bodies.
var body = RigidBody.new()
var winch

var _rope = Rope.new()
var _last_top = null


func build(given, parent):
	winch = given
	var radius = winch["loadRadius"]
	self.translation = Vector3(winch["at"][0], winch["at"][1], winch["at"][2])
	_set_length(winch["length"])
	var shape = CollisionShape.new()
	shape.shape = SphereShape.new()
	shape.shape.radius = radius
	body.add_child(shape)
	body.add_child(_rope.make_ball(radius))
	body.translation = self.translation + Vector3.DOWN * (length + winch["stretch"] + radius)
	# Its weight and drag go in with the rope's pull, so that they balance exactly.
	body.gravity_scale = 0.0
	body.linear_damp = 0.0
	body.angular_damp = 0.0
	body.can_sleep = false
	_rope.build(winch["ropeRadius"])
	add_child(_rope)
	parent.add_child(self)
	parent.add_child(body)


func show_play(playing):
	var mode = RigidBody.MODE_RIGID if playing else RigidBody.MODE_STATIC
	if body.mode != mode:
		body.mode = mode
	set_physics_process(playing and not Engine.is_editor_hint())
	var up = body.transform.basis.y
	_rope.hang(body.translation + up * winch["loadRadius"] - self.translation, up)


func _physics_process(seconds):
	var radius = winch["loadRadius"]
	var top = global_transform.origin
	var middle = body.global_transform.origin
	var arm = body.global_transform.basis.y * radius
	var stretch = (middle + arm).distance_to(top if _last_top == null else _last_top) - length
	_last_top = top
	var next = clamp(length + run * winch["speed"] * seconds, winch["minLength"], winch["maxLength"])
	if next == length:
		run = 0
	else:
		_set_length(next)

	var velocity = body.linear_velocity / (1.0 + DRAG * seconds) + Vector3.DOWN * GRAVITY * seconds
	var spin = body.angular_velocity / (1.0 + SPIN_DRAG * seconds)
	var turned = arm.rotated(spin.normalized(), spin.length() * seconds) if spin.length() > 0.0001 else arm
	var free_stretch = (middle + velocity * seconds + turned).distance_to(top) - length
	var to_top = (top - middle - arm).normalized()
	var lever = arm.cross(to_top)
	var inertia = 0.4 * mass * radius * radius
	# Backward Euler: the tension that equals k e + c de/dt at the end of the step.
	var give = (1.0 / mass + lever.length_squared() / inertia) * seconds * seconds
	var pull = stiffness * free_stretch + damping * (free_stretch - stretch) / seconds
	tension = max(0.0, min(pull / (1.0 + (stiffness + damping / seconds) * give), free_stretch / give))
	body.linear_velocity = velocity + to_top * tension * seconds / mass
	body.angular_velocity = spin + lever * tension * seconds / inertia


# The exported spring is the one at the exported length. It grows with the mass.
func _set_length(value):
	length = value
	mass = winch["mass"] + PI * pow(winch["ropeRadius"], 2.0) * (length - winch["length"]) * winch["density"]
	stiffness = winch["stiffness"] * mass / winch["mass"]
	damping = winch["damping"] * mass / winch["mass"]
	body.mass = mass
