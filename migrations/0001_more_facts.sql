CREATE TABLE `correction_history` (
	`id` integer PRIMARY KEY NOT NULL,
	`correction` text NOT NULL,
	`added_at` text,
	`ended_at` text,
	`status` text NOT NULL,
	CONSTRAINT "ended_corrections_have_a_date" CHECK(("correction_history"."status" = 'CURRENT') = ("correction_history"."ended_at" is null))
);
--> statement-breakpoint
CREATE TABLE `attribute_curves` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`stat` text NOT NULL,
	`points` text NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `statuses` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`status` integer NOT NULL,
	`name` text,
	`group` integer,
	`effect` text,
	`stat` text,
	`flat` real,
	`per_mille` real,
	`max_stacks` integer,
	`seconds` real,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `trophies` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`trophy` integer NOT NULL,
	`translations` text,
	`name` text,
	`category` text,
	`other_ids` text,
	`group` integer,
	`max_plus` integer,
	`bonuses` text,
	`effect` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `fighters` ADD `chapter` integer;--> statement-breakpoint
ALTER TABLE `fighters` ADD `expansion` integer;--> statement-breakpoint
ALTER TABLE `fighters` ADD `races` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `weak_point` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `has_weak_point` integer;--> statement-breakpoint
ALTER TABLE `fighters` ADD `backstabbable` integer;--> statement-breakpoint
ALTER TABLE `fighters` ADD `immunities` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `crit_resistance` real;--> statement-breakpoint
ALTER TABLE `fighters` ADD `hit_distance_rate` real;--> statement-breakpoint
ALTER TABLE `fighters` ADD `phases` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `phases_are_stances` integer;--> statement-breakpoint
ALTER TABLE `fighters` ADD `fight_note` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `encounters` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `attributes` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `arcade_attributes` text;--> statement-breakpoint
ALTER TABLE `fighters` ADD `scaling` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `resilience_damage` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `attacks` integer;--> statement-breakpoint
ALTER TABLE `moves` ADD `damage_types` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `shots` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `phases` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `encounters` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `condition` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `ai_cone` real;--> statement-breakpoint
ALTER TABLE `moves` ADD `ai_chance` text;--> statement-breakpoint
ALTER TABLE `moves` ADD `ai_cooldown` real;--> statement-breakpoint
ALTER TABLE `moves` ADD `claims` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `harmless` integer;--> statement-breakpoint
ALTER TABLE `parts` ADD `timing` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `duration` real;--> statement-breakpoint
ALTER TABLE `parts` ADD `damage_type` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `defence_type` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `falloff` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `per_second` integer;--> statement-breakpoint
ALTER TABLE `stats` ADD `encounter` text;--> statement-breakpoint
ALTER TABLE `stats` ADD `fire_attack` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `poison_attack` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `arcane_attack` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `dark_attack` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `pierce_attack` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `fire_resistance` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `poison_resistance` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `arcane_resistance` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `dark_resistance` real;--> statement-breakpoint
ALTER TABLE `stats` ADD `pierce_resistance` real;--> statement-breakpoint
ALTER TABLE `talents` ADD `costs` text;--> statement-breakpoint
ALTER TABLE `talents` ADD `stats` text;