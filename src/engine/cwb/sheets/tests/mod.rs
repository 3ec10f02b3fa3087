mod loss_sheets;
mod secret_sheets;
