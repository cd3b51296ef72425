CREATE TABLE `credits` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`title` text NOT NULL,
	`url` text,
	`credit` text NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `fighter_ids` (
	`id` integer PRIMARY KEY NOT NULL,
	CONSTRAINT "fighter_id_is_positive" CHECK("fighter_ids"."id" > 0)
);
--> statement-breakpoint
CREATE TABLE `fighters` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`slug` text,
	`name` text,
	`aliases` text,
	`translations` text,
	`takes_article` integer,
	`pronoun` text,
	`boss` integer,
	`playable` integer,
	`huge` integer,
	`location` text,
	`guard_stamina_ratio` real,
	`guard_damage_ratio` real,
	`guard_break_damage_ratio` real,
	`back_damage_rate` real,
	`all_windows_stated` integer,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "known_pronoun" CHECK("fighters"."pronoun" in ('his', 'her', 'its', 'their')),
	CONSTRAINT "fighter_flags" CHECK("fighters"."takes_article" in (0, 1) and "fighters"."boss" in (0, 1) and "fighters"."playable" in (0, 1) and "fighters"."huge" in (0, 1)),
	CONSTRAINT "fighter_aliases_are_a_list" CHECK(json_type("fighters"."aliases") = 'array')
);
--> statement-breakpoint
CREATE TABLE `layers` (
	`layer` text PRIMARY KEY NOT NULL,
	`seed_hash` text,
	CONSTRAINT "known_layer" CHECK("layers"."layer" in ('BUILT_IN', 'GAME_TABLES', 'CORRECTIONS'))
);
--> statement-breakpoint
CREATE TABLE `moves` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`move` integer NOT NULL,
	`parts` integer,
	`name` text,
	`aliases` text,
	`internal_name` text,
	`category` text,
	`needs_talent` integer,
	`ranged` integer,
	`rate` text,
	`power` text,
	`poise_damage` text,
	`guard_break` text,
	`start_range` text,
	`statuses` text,
	`note` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "move_number_is_not_negative" CHECK("moves"."move" >= 0),
	CONSTRAINT "move_has_at_most_1000_parts" CHECK("moves"."parts" between 0 and 1000),
	CONSTRAINT "move_lists" CHECK(json_type("moves"."aliases") = 'array' and json_type("moves"."statuses") = 'array')
);
--> statement-breakpoint
CREATE TABLE `parts` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`move` integer NOT NULL,
	`part` integer NOT NULL,
	`priority` integer,
	`counterable` integer,
	`counter_rebound` integer,
	`keep` integer,
	`parryable` integer,
	`parry_rebound` integer,
	`blockable` integer,
	`block_rebound` integer,
	`beats_back` integer,
	`stance` text,
	`projectile` text,
	`unlock_value` real,
	`rate` real,
	`power` real,
	`poise_damage` real,
	`resilience_damage` real,
	`armour` real,
	`guard` real,
	`guard_break` real,
	`rage_on_use` real,
	`rage_on_hit` real,
	`rage_cost` real,
	`stamina_cost` real,
	`sanity_gain` real,
	`sanity_damage` real,
	`back_multiplier` real,
	`damage_reduction` real,
	`can_crit` integer,
	`counter_exit` real,
	`note` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "parts_count_from_1" CHECK("parts"."part" >= 1),
	CONSTRAINT "priority_is_a_whole_number" CHECK(typeof("parts"."priority") in ('integer', 'null')),
	CONSTRAINT "counter_flags" CHECK("parts"."counterable" in (0, 1) and "parts"."counter_rebound" in (0, 1) and "parts"."keep" in (0, 1)),
	CONSTRAINT "parry_flags" CHECK("parts"."parryable" in (0, 1) and "parts"."parry_rebound" in (0, 1)),
	CONSTRAINT "other_part_flags" CHECK("parts"."blockable" in (0, 1) and "parts"."block_rebound" in (0, 1) and "parts"."beats_back" in (0, 1) and "parts"."can_crit" in (0, 1)),
	CONSTRAINT "known_stance" CHECK("parts"."stance" in ('NONE', 'DEFENCE', 'DEFENCE_LOOP', 'DEFENCE_HIT')),
	CONSTRAINT "known_projectile" CHECK("parts"."projectile" in ('STRAIGHT', 'PARABOLIC', 'MULTI_BOUNCE', 'HOMING', 'BEAM', 'CHAIN', 'RAY', 'CLAW', 'DELAYED_EXPLOSION', 'THROWN_WEAPON'))
);
--> statement-breakpoint
CREATE TABLE `pools` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`pool` text NOT NULL,
	`priorities` text NOT NULL,
	`unaccounted` integer NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "known_pool" CHECK("pools"."pool" in ('enemies', 'heroes', 'traps'))
);
--> statement-breakpoint
CREATE TABLE `saved_snapshot` (
	`release` text PRIMARY KEY NOT NULL,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sources` (
	`id` integer PRIMARY KEY NOT NULL,
	`layer` text NOT NULL,
	`name` text NOT NULL,
	FOREIGN KEY (`layer`) REFERENCES `layers`(`layer`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "source_has_a_name" CHECK("sources"."name" <> '')
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sources_layer_name_unique` ON `sources` (`layer`,`name`);--> statement-breakpoint
CREATE TABLE `stats` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`context` text NOT NULL,
	`journey` integer,
	`phase` integer,
	`level` integer,
	`hp` real,
	`stamina` real,
	`attack` real,
	`defence` real,
	`guard` real,
	`poise` real,
	`resilience` real,
	`crit_rate` real,
	`crit_damage` real,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "journey_and_phase_count_from_1" CHECK("stats"."journey" >= 1 and "stats"."phase" >= 1)
);
--> statement-breakpoint
CREATE TABLE `talents` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`talent` integer NOT NULL,
	`name` text,
	`translations` text,
	`parent` integer,
	`starts_unlocked` integer,
	`max_level` integer,
	`type` text,
	`covers` text,
	`value` real,
	`value_per_level` real,
	`effect` text,
	`dispute` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "talent_is_not_its_own_parent" CHECK("talents"."parent" <> "talents"."talent"),
	CONSTRAINT "talent_covers_a_list" CHECK(json_type("talents"."covers") = 'array')
);
--> statement-breakpoint
CREATE TABLE `totals` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`rows` integer,
	`idle_rows` integer,
	`counterable` integer,
	`counterable_and_rebound` integer,
	`parryable` integer,
	`parryable_and_rebound` integer,
	`blockable` integer,
	`beats_back` integer,
	`priorities` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "counterable_fits" CHECK("totals"."counterable" between "totals"."counterable_and_rebound" and "totals"."rows"),
	CONSTRAINT "parryable_fits" CHECK("totals"."parryable" between "totals"."parryable_and_rebound" and "totals"."rows")
);
--> statement-breakpoint
CREATE TABLE `traps` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`trap` integer NOT NULL,
	`name` text,
	`translations` text,
	`priority` integer,
	`damage` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "trap_damage_is_a_list" CHECK(json_type("traps"."damage") = 'array')
);
--> statement-breakpoint
CREATE TABLE `tuning` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`mechanic` text NOT NULL,
	`setting` text NOT NULL,
	`json` text NOT NULL,
	`note` text NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "tuning_is_json" CHECK(json_valid("tuning"."json"))
);
--> statement-breakpoint
CREATE TABLE `windows` (
	`id` integer PRIMARY KEY NOT NULL,
	`source_id` integer NOT NULL,
	`fighter` integer NOT NULL,
	`move` integer NOT NULL,
	`part` integer NOT NULL,
	`counter` text,
	`parry` text,
	`beat_back` text,
	`defence` text,
	`invulnerable` text,
	`hand` text,
	`disputes` text,
	FOREIGN KEY (`source_id`) REFERENCES `sources`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fighter`) REFERENCES `fighter_ids`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "window_parts_count_from_1" CHECK("windows"."part" >= 1),
	CONSTRAINT "curves_are_keyframe_lists" CHECK(json_type("windows"."counter") = 'array' and json_type("windows"."parry") = 'array' and json_type("windows"."beat_back") = 'array' and json_type("windows"."defence") = 'array' and json_type("windows"."invulnerable") = 'array' and json_type("windows"."hand") = 'array')
);
