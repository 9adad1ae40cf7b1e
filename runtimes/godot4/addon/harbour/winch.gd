@tool
extends Node3D
## A rope that is one spring and only pulls, with a rigid body as its load.
##
## This node is the top of the rope. [method SpanwrightCell.get_winch] gives it.

const CellFile = preload("../cell_file.gd")
const Rope = preload("rope.gd")

## In metres a second squared. The exported spring is worked out for it.
const GRAVITY = 9.81
## The share of its speed that the load loses in a second.
const DRAG = 0.05
## The share of its spin that the load loses in a second.
const SPIN_DRAG = 2.0

## 1 pays out, -1 hauls in and 0 holds. It goes back to 0 at a limit.
var run: float = 0.0
## The rope's rest length, in metres.
var length: float
## Of the load and the rope, in kilograms.
var mass: float
## In newtons a metre.
var stiffness: float
## In newton seconds a metre.
var damping: float
## The rope's pull in the last physics step, in newtons.
var tension: float = 0.0
## The load. It collides with the game's bodies, and takes impulses and forces as they do.
var body := RigidBody3D.new()
## Its entry in the cell's file.
var winch: Dictionary

var _rope := Rope.new()
var _radius: float
var _last_top := Vector3.INF
# A frozen body forgets how it moved.
var _held_velocity := Vector3.ZERO
var _held_spin := Vector3.ZERO


func _ready() -> void:
	set_process(not Engine.is_editor_hint())
	set_physics_process(not Engine.is_editor_hint())


func _process(_delta: float) -> void:
	_hang_rope()


func _physics_process(seconds: float) -> void:
	# The body's own properties date from the last step, and lack any impulse since then.
	var now := PhysicsServer3D.body_get_direct_state(body.get_rid())
	if body.freeze or now == null:
		_last_top = Vector3.INF
		return
	var top := global_position
	var middle := now.transform.origin
	var arm := now.transform.basis.y * _radius
	var stretch := (middle + arm).distance_to(_last_top if _last_top.is_finite() else top) - length
	_last_top = top
	var next := clampf(length + run * winch.speed * seconds, winch.minLength, winch.maxLength)
	if next == length:
		run = 0.0
	else:
		_set_length(next)

	var velocity := now.linear_velocity / (1.0 + DRAG * seconds) + Vector3.DOWN * GRAVITY * seconds
	var spin := now.angular_velocity / (1.0 + SPIN_DRAG * seconds)
	var turned := arm
	if spin.length() > 0.0001:
		turned = arm.rotated(spin.normalized(), spin.length() * seconds)
	var free_stretch := (middle + velocity * seconds + turned).distance_to(top) - length
	var to_top := (top - middle - arm).normalized()
	var lever := arm.cross(to_top)
	var inertia := 0.4 * mass * _radius * _radius
	# Backward Euler: the tension that equals k e + c de/dt at the end of the step.
	var give := (1.0 / mass + lever.length_squared() / inertia) * seconds * seconds
	var pull := stiffness * free_stretch + damping * (free_stretch - stretch) / seconds
	var balanced := pull / (1.0 + (stiffness + damping / seconds) * give)
	tension = maxf(0.0, minf(balanced, free_stretch / give))
	now.linear_velocity = velocity + to_top * tension * seconds / mass
	now.angular_velocity = spin + lever * tension * seconds / inertia


## Makes the winch that [param given] describes, and adds it and its load to [param parent].
func build(given: Dictionary, parent: Node3D) -> void:
	winch = given
	_radius = winch.loadRadius
	position = CellFile.vector(winch.at)
	_set_length(winch.length)
	var sphere := SphereShape3D.new()
	sphere.radius = _radius
	var shape := CollisionShape3D.new()
	shape.shape = sphere
	body.add_child(shape)
	body.add_child(_rope.make_ball(_radius))
	body.position = position + Vector3.DOWN * (length + winch.stretch + _radius)
	# Its weight and drag go in with the rope's pull, so that they balance exactly.
	body.gravity_scale = 0.0
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.can_sleep = false
	_rope.build(winch.ropeRadius)
	add_child(_rope)
	parent.add_child(self)
	parent.add_child(body)


## Holds the load still while the cell is not playing, and then lets it swing on as it did.
func show_play(playing: bool) -> void:
	if playing and body.freeze:
		body.freeze = false
		body.linear_velocity = _held_velocity
		body.angular_velocity = _held_spin
	elif not playing and not body.freeze:
		var rid := body.get_rid()
		_held_velocity = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY)
		_held_spin = PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY)
		body.freeze = true
	if not is_processing():
		_hang_rope()


func _hang_rope() -> void:
	var up := body.basis.y
	_rope.hang(body.position + up * _radius - position, up)


# The exported spring is the one at the exported length. It grows with the mass.
func _set_length(value: float) -> void:
	length = value
	mass = winch.mass + PI * winch.ropeRadius ** 2 * (length - winch.length) * winch.density
	stiffness = winch.stiffness * mass / winch.mass
	damping = winch.damping * mass / winch.mass
	body.mass = mass
