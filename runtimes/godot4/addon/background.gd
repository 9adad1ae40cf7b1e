@tool
extends RefCounted
## Runs work on another thread.


## Call it with [code]await[/code]. It returns in a later frame, once the work is done.
static func run(work: Callable) -> void:
	var tree := Engine.get_main_loop() as SceneTree
	var task := WorkerThreadPool.add_task(work)
	await tree.process_frame
	while not WorkerThreadPool.is_task_completed(task):
		await tree.process_frame
	WorkerThreadPool.wait_for_task_completion(task)
