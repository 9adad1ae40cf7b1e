@tool
extends RefCounted
## Tells the shader whether TAA is on and how fast the camera moves, so that thin cables survive it.

const Play = preload("play.gd")

## The share of the last frame's drift that is kept, so that cables sharpen gently when the camera stops.
const LINGER = 0.8
## Less drift than this is none.
const LEAST_DRIFT = 0.00001

var _last_view := Transform3D.IDENTITY


## Updates [param play] for the frame that is about to be drawn. Returns whether it has changed.
func update(cell: Node3D, play: Play) -> bool:
	var camera := cell.get_viewport().get_camera_3d()
	var has_taa := camera != null and _has_taa(cell.get_viewport())
	var drift := Vector2.ZERO
	if has_taa:
		var view := cell.global_transform.affine_inverse() * camera.global_transform
		if play.has_taa:
			var turn := view.basis.z.angle_to(_last_view.basis.z)
			drift = Vector2(view.origin.distance_to(_last_view.origin), turn).max(play.drift * LINGER)
		# After a cut it would otherwise linger for long.
		drift = Vector2.ZERO if drift.length() < LEAST_DRIFT else drift.min(Vector2(0.2, 0.002))
		_last_view = view
	var has_changed := has_taa != play.has_taa or drift != play.drift
	play.has_taa = has_taa
	play.drift = drift
	return has_changed


# Only Forward+ has TAA, and FSR 2 takes its place.
static func _has_taa(viewport: Viewport) -> bool:
	return (
			viewport.use_taa
			and viewport.scaling_3d_mode != Viewport.SCALING_3D_MODE_FSR2
			and RenderingServer.get_current_rendering_method() == "forward_plus"
	)
