CREATE TABLE `entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`list` text NOT NULL,
	`fields` text NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "entry_is_an_object" CHECK(json_type("entries"."fields") = 'object')
);
--> statement-breakpoint
ALTER TABLE `moves` DROP COLUMN `start_range`;--> statement-breakpoint
ALTER TABLE `moves` DROP COLUMN `ai_cone`;--> statement-breakpoint
ALTER TABLE `moves` DROP COLUMN `ai_chance`;--> statement-breakpoint
ALTER TABLE `moves` DROP COLUMN `ai_cooldown`;--> statement-breakpoint
-- Katib is played before Edith. A correction names its stat block by this label, so it follows the new one.
UPDATE `stats` SET `context` = replace(replace(`context`, 'Ch.5 Katib', 'Ch.4 Katib'), 'Ch.4 Edith', 'Ch.5 Edith');--> statement-breakpoint
UPDATE `correction_history` SET `correction` = replace(replace(`correction`, '"context":"Ch.5 Katib', '"context":"Ch.4 Katib'), '"context":"Ch.4 Edith', '"context":"Ch.5 Edith');
