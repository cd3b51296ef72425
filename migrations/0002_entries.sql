CREATE TABLE `entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`list` text NOT NULL,
	`fields` text NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "entry_is_an_object" CHECK(json_type("entries"."fields") = 'object')
);
