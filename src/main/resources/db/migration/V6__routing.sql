-- Why Payonce chose a payment's route; null if it had no choice to make.
alter table operation add column routing json;
